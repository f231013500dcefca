# console FILE COMMAND... reads a container's log. Of one that does not fit, the end is kept.
console() {
	log=$1 lines=$(($(room_kb) * 2))
	run "$@" --tail "$lines"
	[ "$(wc -l <"$log")" -lt "$lines" ] || note "CUT to fit the space: ${log#"$work"/}"
}

# find_jvm sets $pid and $folder for the Kafka in a container. It fails if the container is not running.
find_jvm() {
	pid=- folder=-
	ask inside nodes || { note "FAILED to look inside ${dir##*/}: $(echo "$answer" | tail -n 1)"; return 1; }
	answer=$(echo "$answer" | grep -E '^([0-9]+|-) /' | head -n 1)
	[ -z "$answer" ] || pid=${answer%% *} folder=${answer#* }
}

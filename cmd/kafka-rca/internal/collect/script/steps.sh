set -u
umask 077
trap '' XFSZ # A file that reaches its size limit is then only a failed write.
trap 'late=yes' ALRM # It ends the wait for a command that is out of time.

stop() { echo "$*" >&2; exit 1; }
note() { printf '%s\n' "$*" | tee -a "$work/steps.txt" >&2; }
free_kb() { df -Pk "$out" | awk 'NR == 2 { print $4 }'; }
used_kb() { du -sk "$1" | cut -f 1; }

# begin checks the space, and makes the work folder. The files take at most a quarter of what is free.
begin() {
	out=$(cd -- "${1:-.}" && pwd) || exit 1
	[ "$(free_kb)" -ge 204800 ] || stop "Less than 200 MiB is free in $out. Name a folder on another disk: sh $0 FOLDER"
	budget_kb=$(($(free_kb) / 4))
	[ "$budget_kb" -le $((MAX_MIB * 1024)) ] || budget_kb=$((MAX_MIB * 1024))
	name=collected-$(date +%Y%m%d-%H%M%S)-$$
	work=$out/$name
	mkdir "$work" || exit 1
	job='' timer='' pid=- folder=- tools_ran=no
	trap 'kill $job $timer 2>/dev/null; rm -rf "$work"' EXIT
	trap 'exit 130' INT TERM HUP
	share 0
}

# share COUNT shares the space among COUNT nodes, the machine and the output of Kafka's tools.
share() { nodes=$(($1)) share_kb=$((budget_kb / ($1 + 2))) dir=$work; }

# room_kb is the most that the next file may take: half of what is left of its folder's share, and of the disk.
room_kb() {
	left=$((share_kb - $(used_kb "$dir"))) free=$(free_kb)
	[ "$left" -le "$free" ] || left=$free
	echo $((left > 2 ? left / 2 : 1))
}

# run FILE COMMAND... adds a command's output to a file, within the limits of time and space.
run() {
	file=$1 blocks=$(($(room_kb) * 2)) late=no
	shift
	(ulimit -f "$blocks" && exec "$@") </dev/null >>"$file" 2>&1 &
	job=$!
	(trap 'kill $!; exit' TERM; sleep "$TIME_LIMIT" & wait $! && kill -ALRM $$) </dev/null >/dev/null 2>&1 &
	timer=$!
	wait "$job"
	status=$?
	kill "$timer" 2>/dev/null
	result="FAILED ($status)"
	[ "$late" = no ] || { kill -9 "$job"; result="TIMED OUT"; }
	[ "$(wc -c <"$file")" -lt $((blocks * 512)) ] || result="CUT to fit the space" status=1
	job='' timer=''
	[ "$status" -eq 0 ] || [ "$file" = "$work/answer" ] || note "$result: ${file#"$work"/}"
	return "$status"
}

# inside FILE VERB... runs PROBE on the node. step and probe put the time and the command above the output.
inside() { file=$1; shift; on_node "$file" sh -c "$PROBE" probe "$pid" "$folder" "$@"; }
heading() { file=$1; shift; printf '%s\n$ %s\n' "$(date +%Y-%m-%dT%H:%M:%S%z)" "$*" >>"$file"; }
step() { heading "$@"; run "$@"; }
probe() { heading "$@"; inside "$@"; }

# ask inside|run COMMAND... keeps a command's output in $answer. Its caller reports a failure.
ask() {
	how=$1
	shift
	: >"$work/answer"
	"$how" "$work/answer" "$@"
	answer=$(cat "$work/answer") && rm "$work/answer" && [ "$status" -eq 0 ]
}

# new_node NAME makes the folder of a node.
new_node() {
	dir=$work/$1 count=1
	while [ -e "$dir" ]; do count=$((count + 1)) dir=$work/$1+$count; done
	mkdir "$dir" && note "Reading ${dir##*/}"
}

# to_machine picks the folder for the kernel's log. Of several nodes, none may take the blame for another's kill.
to_machine() { [ "$nodes" -eq 1 ] || new_node machine; }

# read_node gathers what is the same on a host and in a container.
read_node() {
	inside "$dir/00-timezone.txt" zone || rm "$dir/00-timezone.txt"
	probe "$dir/df.txt" df -Pk
	probe "$dir/df-inodes.txt" df -Pi
	probe "$dir/settings.txt" settings
	[ "$pid" = - ] || probe "$dir/limits.txt" limits
	[ "$pid" = - ] || [ "$THREAD_DUMP" = no ] || probe "$dir/threads.txt" threads
	[ "$folder" != - ] || return 0
	ask inside logs $((HOURS * 60)) || { note "FAILED to list $folder"; return; }
	while read -r log; do # Of a log that does not fit, the end is kept.
		[ -n "$log" ] || continue
		log=${log##*/} bytes=$(($(room_kb) * 1000))
		inside "$dir/$log" tail -c "$bytes" "$folder/$log"
		[ "$(wc -c <"$dir/$log")" -lt "$bytes" ] || note "CUT to fit the space: ${dir##*/}/$log"
	done <<-END
		$answer
	END
}

# tool FILE TOOL ARGUMENTS... runs one of Kafka's tools. The output of one that failed is not diagnosed.
tool() {
	output=$dir/$1 command=$2
	shift 2
	[ -z "$COMMAND_CONFIG" ] || set -- --command-config "$COMMAND_CONFIG" "$@"
	probe "$output.txt" "$command" --bootstrap-server "$BOOTSTRAP_SERVER" "$@" && return
	[ "$result" = "CUT to fit the space" ] || { mv "$output.txt" "$output.failed"; false; }
}

# read_cluster runs after the logs are copied, so that they do not show its own connections.
read_cluster() {
	[ "$KAFKA_TOOLS" = yes ] && [ "$tools_ran" = no ] || return 0
	dir=$work/cluster
	mkdir -p "$dir" && note "Asking the cluster; this takes over a minute"
	tool topics kafka-topics --describe || return 0
	tools_ran=yes
	rm -f "$dir/topics.failed"
	tool groups-1 kafka-consumer-groups --describe --all-groups
	tool quorum kafka-metadata-quorum describe --status && tool replication kafka-metadata-quorum describe --replication
	tool log-dirs kafka-log-dirs --describe
	sleep 60
	tool groups-2 kafka-consumer-groups --describe --all-groups
}

# finish packs the files, with each time zone before its logs. A node that gave no zone gets that of another.
finish() {
	for zone in "$work"/*/00-timezone.txt; do [ ! -f "$zone" ] || cp "$zone" "$work"; done
	[ "$(free_kb)" -gt $((2 * $(used_kb "$work"))) ] || stop "The disk filled up meanwhile. Name a folder on another disk."
	cd "$out" || exit 1
	find "$name" -type f | LC_ALL=C sort | COPYFILE_DISABLE=1 tar -czf "$name.tar.gz" -T - ||
		{ rm -f "$name.tar.gz"; stop "The archive could not be written."; }
	echo "$(grep -cE '^(FAILED|TIMED OUT|CUT)' "$work/steps.txt") step(s) failed or were cut; steps.txt in the archive lists them." >&2
	echo "$work.tar.gz"
}

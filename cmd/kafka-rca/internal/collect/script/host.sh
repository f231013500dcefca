on_node() { run "$@"; }

begin "$@"
[ -z "$KAFKA_FOLDER" ] || export KAFKA_HOME="$KAFKA_FOLDER"
ask inside nodes
found=$answer

# A node is a folder of logs, whether its JVM still runs or not.
folders=$LOG_FOLDERS
[ -n "$folders" ] || folders=$(echo "$found" | sed -n 's/^[0-9-][0-9]* //p' | sort -u)
[ -n "$folders" ] || stop "Found no Kafka on this host. Set LOG_FOLDERS at the top of this script."
share "$(echo "$folders" | wc -l)"

while read -r given; do
	folder=$(cd -- "$given" && pwd -P) || folder=$given
	pid=$(echo "$found" | while read -r id place; do [ "$place" != "$folder" ] || echo "$id"; done | head -n 1)
	pid=${pid:--}
	new_node "$(uname -n)" || continue
	echo "# Hostname: $(uname -n)" >"$dir/00-timezone.txt"
	read_node
done <<END
$folders
END

to_machine
step "$dir/dmesg.txt" dmesg --time-format iso ||
	step "$dir/dmesg.txt" journalctl --no-pager -q -o short-iso --since "-${HOURS}h" _TRANSPORT=kernel
step "$dir/journal.txt" journalctl --no-pager -q -o short-iso --since "-${HOURS}h" -n $(($(room_kb) * 2)) \
	-u '*kafka*' -u '*zookeeper*' -u confluent-server -u confluent-kcontroller
read_cluster
finish

on_node() { file=$1; shift; run "$file" docker exec "$container" "$@"; }

begin "$@"
if [ -z "$CONTAINERS" ]; then # Stopped containers count too.
	ask run docker ps --all --format '{{.Names}} {{.Image}}' || stop "docker failed: $answer"
	CONTAINERS=$(echo "$answer" | grep -E '[ /](kafka|kafka-native|cp-kafka|cp-server|(cp-)?zookeeper)([:@]|$)' | cut -d ' ' -f 1)
fi
[ -n "$CONTAINERS" ] || stop "Found no Kafka container. Set CONTAINERS at the top of this script."
share "$(echo "$CONTAINERS" | wc -w)"

for container in $CONTAINERS; do
	new_node "$container" || continue
	# Only these fields are read, as the environment holds secrets.
	heading "$dir/container.txt" docker inspect "$container"
	run "$dir/container.txt" docker inspect --type container --format 'Image: {{.Config.Image}}
Hostname: {{.Config.Hostname}}
Memory limit: {{.HostConfig.Memory}}
Restarts: {{.RestartCount}}
Status: {{.State.Status}}
Started: {{.State.StartedAt}}
"OOMKilled": {{.State.OOMKilled}}
Exit Code: {{.State.ExitCode}}
Finished: {{.State.FinishedAt}}' "$container"
	if find_jvm; then
		read_node
		running="${running:-} $container"
	else # Its volumes lie on this host.
		step "$dir/df.txt" df -Pk
		step "$dir/df-inodes.txt" df -Pi
	fi
	console "$dir/container.log" docker logs --timestamps --since "${HOURS}h" "$container" # earlier runs included
done

to_machine
step "$dir/dmesg.txt" dmesg --time-format iso
for container in ${running:-}; do
	pid=- folder=-
	read_cluster
done
finish

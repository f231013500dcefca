on_node() { file=$1; shift; run "$file" kubectl exec --namespace="$NAMESPACE" "$pod" -c "$container" -- "$@"; }

begin "$@"
pods=''
while read -r selector; do
	ask run kubectl get pods --namespace="$NAMESPACE" --selector="$selector" -o name || stop "kubectl failed: $answer"
	pods=$(printf '%s\n%s\n' "$pods" "$answer" | sed 's|^pod/||' | grep -xE '[a-z0-9][a-z0-9.-]*' | sort -u)
done <<END
$SELECTORS
END
[ -n "$pods" ] || stop "Found no Kafka pod. Set NAMESPACE and SELECTORS at the top of this script."
share "$(echo "$pods" | wc -w)"

for pod in $pods; do
	new_node "$pod" || continue
	ask run kubectl get pod "$pod" --namespace="$NAMESPACE" -o 'jsonpath={.spec.containers[*].name}' || answer=''
	container=$(echo "$answer" | tr ' ' '\n' | grep -xE 'kafka|kraftcontroller|zookeeper' | head -n 1)
	container=${container:-${answer%% *}} container=${container:-kafka}
	step "$dir/pod.txt" kubectl get pod "$pod" --namespace="$NAMESPACE" -o wide
	# Only the lines about state and limits are kept, as the environment, arguments and annotations hold secrets.
	heading "$dir/pod.txt" kubectl describe pod "$pod"
	ask run kubectl describe pod "$pod" --namespace="$NAMESPACE" --show-events=false || note "FAILED to describe $pod"
	echo "$answer" | grep -E -e '^(Name|Namespace|Node|Start Time|Status|Reason|Message|(Init )?Containers):' -e '^  [a-z0-9-]+:$' \
		-e '^    (Image|State|Last State|Ready|Restart Count|Limits|Requests):' \
		-e '^      (Reason|Exit Code|Started|Finished|cpu|memory):' >>"$dir/pod.txt"
	step "$dir/events.txt" kubectl get events --namespace="$NAMESPACE" --field-selector="involvedObject.name=$pod"
	if find_jvm; then
		read_node
		running="${running:-} $pod/$container"
	fi
	console "$dir/container.log" kubectl logs "$pod" --namespace="$NAMESPACE" -c "$container" --timestamps --since="${HOURS}h"
	console "$dir/previous.log" kubectl logs "$pod" --namespace="$NAMESPACE" -c "$container" --timestamps --previous
	# A container that never restarted has no previous log.
	! grep -q '^Error.*previous terminated container' "$dir/previous.log" || rm "$dir/previous.log"
done

for pair in ${running:-}; do
	pod=${pair%/*} container=${pair#*/} pid=- folder=-
	read_cluster
done
finish

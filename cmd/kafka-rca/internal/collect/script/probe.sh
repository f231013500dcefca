# Apache Kafka, Bitnami and Strimzi install to these homes. Confluent puts its tools on PATH.
homes() { printf "%s\n" "${KAFKA_HOME:-}" /opt/kafka /opt/bitnami/kafka /usr/local/kafka; }
items() { tr "\0" "\n" 2>/dev/null <"/proc/$1"; } # the arguments or the environment of a process
pid=$1 folder=$2 verb=$3
shift 3
case $verb in
nodes) # "PID LOG_FOLDER" of each Kafka or ZooKeeper JVM, then "- LOG_FOLDER" of each usual place.
	grep -l -e -Dkafka.logs.dir= /proc/[0-9]*/cmdline 2>/dev/null | sed "s|/cmdline$||; s|.*/||" | while read -r id; do
		items "$id/cmdline" | grep -qx -e kafka.Kafka -e "org.apache.zookeeper.*Main" || continue
		logs=$(items "$id/cmdline" | sed -n "s/^-Dkafka.logs.dir=//p" | tail -n 1)
		case $logs in /*) ;; *) logs=/proc/$id/cwd/$logs ;; esac
		echo "$id $( (cd -P "$logs" 2>/dev/null && pwd) || echo "$logs")"
	done
	{ homes | sed "s|.$|&/logs|"; printf "%s\n" "${LOG_DIR:-}" /var/log/kafka /var/log/controller; } | while read -r logs; do
		[ ! -f "$logs/server.log" ] || echo "- $(cd -P "$logs" && pwd)"
	done ;;
zone) # The time zone of the JVM, in the order in which Java looks for one. The first line counts.
	{ items "$pid/cmdline"; items "$pid/environ"; } | sed -n "s/.*-Duser.timezone=\([^ ]*\).*/\1/p"
	items "$pid/environ" | sed -n "s/^TZ=:*//p"
	# A JVM that has ended may have had a zone of its own. The gap from its last stamp to the time of its log shows that.
	stamp=$(tail -n 1000 "$folder/server.log" 2>/dev/null | sed -n "s/^.\([0-9-]\{10\} [0-9:]\{8\}\),.*/\1/p" | tail -n 1)
	if [ -n "$stamp" ] && written=$(date -r "$folder/server.log" +%s) && as_utc=$(date -u -d "$stamp" +%s); then
		here=$(($(date -d "$stamp" +%s) - written)) gap=$((as_utc - written)) sign=+
		[ "$gap" -ge 0 ] || gap=$((-gap)) sign=-
		gap=$((gap + 5)) # Within 5 seconds, it must be whole quarters of an hour, and 14 hours at most.
		[ "${here#-}" -le 5 ] || [ $((gap % 900)) -gt 10 ] || [ "$gap" -gt 50410 ] ||
			printf "%s%02d%02d\n" "$sign" $((gap / 3600)) $((gap % 3600 / 60))
	fi
	cat /etc/timezone 2>/dev/null
	readlink /etc/localtime | sed -n "s|.*zoneinfo/||p"
	date +%z ;;
settings) # The settings file, without comments or any line that may hold a secret, and each meta.properties.
	file=$(items "$pid/cmdline" | grep "[.]properties$" | grep -v "^-" | head -n 1)
	case $file in
	/*) ;;
	?*) file=/proc/$pid/cwd/$file ;;
	*) # No JVM runs, so it is taken to be the one that was changed last.
		file=$(find "$folder/../config" "${KAFKA_HOME:-/opt/kafka}/config" "/etc/${folder##*/}" \( -name server.properties \
			-o -name broker.properties -o -name controller.properties \) -exec ls -t {} + 2>/dev/null | head -n 1) ;;
	esac
	[ -r "$file" ] || { echo "Found no settings file that can be read."; exit 1; }
	echo "# $file"
	tr -d "\r" <"$file" | grep -v "^[[:space:]]*[#!]" | sed -e :a -e "/\\\\$/{" -e "\$!N" -e "s/\\\\\n//" -e ta -e "}" |
		grep -viE "pass|pwd|secret|token|jaas|credential|user.info|authorization|key(.pem)? *[=: ]|://[^/]*@"
	sed -n "s/^\(metadata.\)*log.dirs* *= *//p" "$file" | tr ",\r" "[\n*]" | while read -r data; do
		[ ! -r "$data/meta.properties" ] || { echo; echo "# $data/meta.properties"; grep -v "^#" "$data/meta.properties"; }
	done ;;
limits)
	cat "/proc/$pid/limits" && grep -e Threads -e VmRSS "/proc/$pid/status" &&
		echo "Open files: $(find "/proc/$pid/fd/." ! -name . -prune | wc -l)" &&
		echo "Memory maps: $(wc -l <"/proc/$pid/maps") of $(cat /proc/sys/vm/max_map_count)" ;;
threads) # With no jcmd, signal 3 has a JVM print its threads to its console. It is sent only if the JVM catches it.
	grep -q "^SigCgt:.*[4567cdef]$" "/proc/$pid/status" || exit 1
	if dump=$(jcmd "$pid" Thread.print 2>/dev/null); then
		printf "%s\n" "$dump" | grep -vx "[0-9-]* [0-9:]*" # Its own date has no zone.
	else
		kill -3 "$pid" && sleep 2 && echo "The threads are in the console log."
	fi ;;
logs) # The current log files, and those written in the last $1 minutes, the newest first. The request log may hold data.
	cd "$folder" || exit
	find . ! -name . -prune -type f \( -name "*.log" -o -name "*.out" -o -name "*.log.*" -mmin "-$1" \) \
		! -name "[0-9]*" ! -name "kafka-request.log*" -size +0 -exec ls -t {} + ;;
kafka-*) # A Kafka tool, without the JMX port, agents and heap size that are meant for the broker.
	unset JMX_PORT KAFKA_JMX_PORT KAFKA_JMX_OPTS KAFKA_HEAP_OPTS KAFKA_LOG4J_OPTS KAFKA_GC_LOG_OPTS
	case ${KAFKA_OPTS:-} in *-javaagent*) unset KAFKA_OPTS ;; esac
	PATH=$PATH:$folder/../bin:$(homes | sed -n "s|.$|&/bin|p" | tr "\n" :)/usr/bin
	exec "$(command -v "$verb.sh" || echo "$verb")" "$@" ;;
*) exec "$verb" "$@" ;;
esac

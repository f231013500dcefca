package redact

import (
	"regexp"
	"strings"
	"sync"
)

// form is one way in which a name is printed. It is tried on the shape of a line, in which every
// digit is 0. Each named group is a kind, or one of the labels that marksOf knows.
type form struct {
	// hints are parted by "|". The shape, in lower case, must hold one of them.
	hints   string
	pattern string
}

// shorthand keeps the patterns readable.
var shorthand = strings.NewReplacer(
	"NAME", `[\w.-]*\w`, // a topic or a host
	"IDENT", `[^\s,;'"\x60()\[\]{}<>=\\…]*[^\s,;'"\x60()\[\]{}<>=\\….:]`, // a group or a client id may hold almost anything
	"INQUOTES", `[^'"\\…]+`,
	"PART", `[\w.-]+-\d+\b`,
	"UUID", uuidShape,
	"ASSIGN", `(?:\\*["']?\s?=\s?|\\*["']\s?:\s?)`, // key=, key = and "key":
	"OPEN", `(?:Some\(|Optional\[)?\\*["']?`,
	"LIST", `(?:\w*(?:Set|List|Map|Buffer|Seq|Vector)\(|[\[({])`,
	"ITEMS", `\\*["']?[\w.-]*\w\\*["']?(?:, ?\\*["']?[\w.-]*\w\\*["']?)*`,
	"CUT", `(?:, ?[\w.-]+ ?…)?`,
	"START", `(?:^|[\s,=@'"(\[{|>])`, // what stands before a host
)

var topicForms = []form{
	{"topic", `(?i:topic(?:[._ -]?name)?)ASSIGNOPEN(?P<topic>NAME)`},
	{"topic", `\b(?i:topic):? \\*['"\[](?P<topic>NAME)`},
	{"topic", `(?:\bTopic: ?|--topic[ =]'?|--entity-type topics --entity-name '?)(?:LITERAL:|PREFIXED:)?(?P<topic>NAME)`},
	{"name=",
		`(?:Topic(?:Data|Result|State|Metadata|\w*Response|ProduceData|Record)?\(name|(?i:type)=TOPIC, name)=OPEN(?P<topic>NAME)`},
	{"topics|topic(s)", `(?i:topic(?:s|\(s\)))(?:ASSIGNLIST?|:? LIST)(?P<topics>ITEMS)(?:[\])}…]|\s*$| …)`},
	{"subscribed to|/topics/", `(?:Subscribed to topic(?:s|\(s\))?: |/(?:brokers|config)/topics/)(?P<topics>ITEMS)`},
	{"_topic|=topic_|=leader_|=invalid_",
		`[{ ](?P<topic>NAME)=(?:UNKNOWN_TOPIC|LEADER_NOT_AVAILABLE|TOPIC_AUTHORIZATION|INVALID_TOPIC|INVALID_REPLICATION)`},
	{"partition", `(?i:partition(?:s|\(s\))?)(?:ASSIGN|:? +)OPENLIST?(?:[\w-]{22}:)?(?P<partitions>PART(?:, ?PART)*CUT)`},
	{"artition [", `[Pp]artition \[(?P<topic>NAME), ?\d+\]`}, // to Kafka 0.11
	{"-0,|-00,|-000,", `(?:^|[\s,(\[{])(?P<partitions>PART(?:, ?PART)+CUT)(?:[^:/@]|$)`},
	{"0 ->|-0=|-00=|-000=",
		`[\s,(\[{](?P<partitions>PART)(?: -> |=(?:OffsetAnd|FetchPosition|PartitionData|\(|\d|[A-Z]\w+\())`},
	{"record(s) for|record for|records for|record to|records to|record from|records from|recovered for|change for|state for",
		`(?:record\(s\) for|[Rr]ecords? (?:for|to|from)|(?:recovered|change|state) for) (?P<partitions>PART)`},
	{"offset for|offset of|offsets for|offsets of|leader for|leader of|log for|log of|segment for|segment of",
		`(?:offsets?|leader|[Ll]og|segment) (?:for|of) (?P<partitions>PART)`},
	{"00000000000000000000|leader-epoch|partition.metadata",
		`[/\\](?P<partitions>PART)(?:[/\\]+(?:\d{20}|leader-epoch|partition\.metadata)|\.0{32}-(?:delete|future|stray))`},
	{"log in|log(dir=|log directory|renamed to",
		`(?:Log in|[Ll]og\(dir=|Log directory|renamed to) ?\S*[/\\](?P<partitions>PART)(?:[ ,]|$)`},
	{":0:|:00:|:000:", `^(?P<topic>NAME):\d+:\d+$`},                           // kafka-get-offsets
	{"0]:|0] at|0]@", `(?:^|[\s:])(?P<topic>NAME) \[\d+\](?::| at offset|@)`}, // librdkafka
	{"(0", `(?:  |\),)(?P<topic>NAME)\(\d+(?:,\d+)*\)`},                       // a member's assignment
}

var groupForms = []form{
	{"group", `(?i:\bgroup|group[._ -]?(?:id|name))ASSIGNOPEN(?P<group>IDENT)`},
	{"group", `\b(?i:group(?:[._ -]?id)?)[ =:]+\\*['"](?P<group>INQUOTES)`},
	{"group",
		`(?:\bGroup:(?:LITERAL:|PREFIXED:)|--group[ =]|\[Group(?:Id)? |(?i:type)=GROUP, name=|access group: )(?P<group>IDENT)`},
	{"application.id", `\bapplication\.idASSIGNOPEN(?P<group>IDENT)`},
	{"groupid=", `groupId=(?P<group>[^\],='"()\\]+)\]`},
	{"group metadata for", `group metadata for (?P<group>[^\s,].{0,80}?) with generation`},
	{"rebalance group|stabilized group|joins group|in group|for group", // A group's name may hold spaces.
		`(?:rebalance|Stabilized|joins|in|for) group (?P<group>[^\s,]+(?: [\w-]+){0,3}?) ` +
			`(?:in state [A-Z]|generation \d+ \(|in [A-Z]\w+ state|has failed, rem|for generation \d)`},
	{"consumer-", `(?:^|[\s='"(\[])(?P<client>consumer-[\w.-]+?-\d+)(?:[^\w-]|$)`}, // the default client id
	// The rows of kafka-consumer-groups: offsets, members and state.
	{"  0", `^\s*(?P<group>\S*[^\s\d]\S*) +(?P<topic>[\d._-]*[A-Za-z][\w.-]*) +\d+(?: +(?:-?\d+|-)){2,4}(?: |$)`},
	{" /0", `^\s*(?:(?P<group>[^\s\[]\S*) +)?\S+-UUID +(?:\S+ +)?\S*/[\d.:a-f]+ +\S`},
	{"0 (0|0  (0", `^\s*(?P<group>\S+) +\S+:\d+ +\(\d+\) `},
}

var clientForms = []form{
	{"client", `(?i:client[._ -]?id)ASSIGNOPEN(?P<client>IDENT)`},
	{"clientid=", `clientId=(?P<client>[^\],='"()\\]+)[\],]`},
	{"-thread |#consumer|#producer", `(?:-thread \| |\|)(?P<client>[\w.-]+)(?:\]|#(?:consumer|producer)-\d)`},
	{"client '|host '|address '", `\b(?:client '(?P<client>INQUOTES)|(?:host|address) '(?P<host>[A-Za-z][\w.-]*))'`},
	{"app info", `App info kafka\.[\w.]+ for (?P<client>IDENT)`},
	{"instance", `(?i:instance[._ -]?id)(?:ASSIGN| Some\()OPEN(?P<member>IDENT)`},
	{"member|consumer", `(?i:(?:member|consumer)[._ -]?id)ASSIGNOPEN(?P<member>IDENT)`},
	{"-" + uuidShape, `(?P<client>\w[\w.#@-]*-UUID)`},
	{"member ", `\b[Mm]ember (?P<member>[\w-]{22})(?:[^\w-]|$)`},
	{" /0", `(?:-UUID| (?P<member>[\w-]{22})) +\S*/[\d.:a-f]+ +(?P<client>[^\s…]+)`},
	{"transactional",
		`(?i:transactional[._ -]?id(?:ASSIGN|:(?:LITERAL|PREFIXED):)|--transactional-id |TRANSACTIONAL_ID, name=)` +
			`OPEN(?P<txn>IDENT)`},
	{"task-0|worker]", `\[(?P<connector>[^\[\]|]+)\|(?:task-\d+|worker)[\]|]`},
	{"{id=", `Worker(?:Connector\{id=(?P<connector>[^}]+)|\w*Task\{id=(?P<connector>[^}]+)-\d+)\}`},
	{"-thread-", `\b(?:task-thread-(?P<connector>[\w.-]+)-\d+|connector-thread-(?P<connector>NAME))`},
	{"connector", `(?:/connectors/|(?i:connector(?:[._ -]?name)?)ASSIGNOPEN)(?P<connector>NAME)`},
	{"connectorids=", `[cC]onnectorIds=\[(?P<connectors>ITEMS)`},
}

var principalForms = []form{
	{"user:", `\bUser:(?P<principal>IDENT)(?:\\+(?P<principal>IDENT))?(?:[^=\w]|$)`},
	{"user:", `\bUser:(?:[\w.-]+\\+)?(?P<principal>\w[\w. '-]{0,60}?) is (?:Denied|Allowed)`},
	{"cn=", `(?P<principal>\b(?:(?:CN|OU|O|L|ST|C|DC|UID|EMAILADDRESS)=[^,=\]\)"'…\\]+, ?)*` +
		`(?:CN|OU|O|L|ST|C|DC|UID)=[\w.*@-]*\w(?: [A-Z][a-z]+\b)*)`},
	{"cn=", `\bCN=(?P<principal>[\w.@-]*\w)`},
	{"user|principal|ationid",
		`(?i:\buser(?:[._]?name)?|principal|auth(?:entic|oriz)ationID)ASSIGNOPEN(?:User:)?(?P<principal>IDENT)` +
			`(?:\\+(?P<principal>\w[\w.-]+))?`},
	{"user|principal",
		`\b(?i:user(?:name)?|principal):? \\*['"](?:User:)?(?P<principal>INQUOTES)(?:\\+(?P<principal>INQUOTES))?`},
	{"user_", `\buser_(?P<principal>[\w.-]+) ?=`},
	{"@",
		`(?P<principal>\b[A-Za-z][\w.+/-]*@[A-Za-z][\w-]*(?:\.[A-Za-z][\w-]*)+)(?:[^:\w.-]|\.?$|\. )`}, // Kerberos and mail
	{"@", `(?:://|jdbc:oracle:\w+:)(?P<principal>[\w.-]+)(?::\S*|/\[hidden\])?@`},
	{"@", `^\W?(?P<principal>[a-z][\w.-]*)@(?P<host>NAME)[: ]\S*[$#]`}, // a shell prompt
	{"home/|users/", `(?:^|[\s/="'(\[,:])(?:home|Users)/(?P<home>[\w.@-]*\w)`},
	{`users\`, `\\Users\\+(?:(?P<home>[\w.@ -]+)\\|(?P<home>[\w.@-]+))`},
}

var hostForms = []form{
	{"host|server", `(?i:host(?:[._]?name)?|server[._]?name)ASSIGNOPEN(?P<host>NAME)`},
	{"://", `://(?:[^\s/@"]*@)?(?P<host>NAME)`},
	{":0000", `(?:START|/)(?P<host>\w[\w.-]*):\d{4,5}\b(?: ms)?`},
	{"/0|/<unres|/[|/fd|/fe", `START(?P<host>\w[\w.-]*)/(?:<unresolved>|\d+\.\d+\.\d+\.\d|\[?[0-9a-f]{1,4}:[0-9a-f]*:)`},
	{"unknownhost", `UnknownHostException: (?:Unable to resolve host )?(?P<host>NAME)(?:[:"\\]|$| in hosts| ?…)`},
	{"bootstrap|zookeeper.connect",
		`(?:bootstrap[._-]servers?|zookeeper\.connect)(?:ASSIGN| )\[?["']?(?P<hosts>NAME:\d+(?:, ?NAME:\d+)*)`},
	{"name matching", `name matching (?P<host>NAME) found`},
	{"getent |nc |dns:", `(?:\bgetent hosts|\bnc(?: -\w+)?|\bDNS:) ?\b(?P<host>[a-z][\w.-]*\w)(?: \d+|$|\x60|,)`},
	{"ip-0|ec0-0", `\b(?P<host>(?:ip|ec0)(?:-\d{1,3}){4}(?:\.NAME)?)`},
	{"]: |kernel: ", `^(?:[A-Z][a-z]{2} +\d+ \d\d:\d\d:\d\d|\d{4}-\d\d-\d\dT[\d:.+Z-]+) (?P<host>\w[\w.-]*) ` +
		`(?:kernel|[\w.-]+\[\d+\]): `}, // syslog
	{"pod", `(?:\b(?:describe|get|delete) pod |\bpod/|(?i:\bpod(?:[._]?name)?)ASSIGNOPEN)(?P<pod>[a-z][\w.]*-NAME)`},
	{"nodename|node:", `(?:\bnodeName"?: +"?|^Node: +)(?P<host>NAME)`},
	{"namespace|kubectl",
		`(?:(?i:namespace(?:[._]?name)?)(?:ASSIGNOPEN|: +)|--namespace |\bkubectl [^|]*?-n )(?P<name>NAME)`},
}

// looseForms also fit plain English, as "topic creation" does.
var looseForms = []form{
	{"topic", `(?:^|[^\w-])(?i:topic):? (?P<topic>NAME)`},
	{"group", `(?:^|[^\w-])(?i:group(?: ?id)?):? (?P<group>IDENT)`},
	{"client", `(?i:\bclient[ -]?id):? '?(?P<client>IDENT)`},
	{"connector", `(?:^|[^\w.-])[Cc]onnector:? ['"]?(?P<connector>[A-Za-z]*[\d_-]NAME)`},
	{"task ", `\b[Tt]ask (?P<connector>[A-Za-z][\w.-]*)-\d+\b`},
	{"transactional", `(?i:\btransactional[ .]?id):? '?(?P<txn>IDENT)`},
	{"user|principal", `(?i:\b(?:for|as|unknown) user|\busername:|\bprincipal:?) (?:User:)?(?P<principal>IDENT)`},
	{"host|resolve", `(?i:\b(?:resolve(?: host| address:)?|host ?name:?|host:|unknown host:?|on host)) '?(?P<host>NAME)`},
	{"pod", `\b[Pp]od:? (?P<pod>[a-z][\w.]*-NAME)`},
}

// compiledForm compiles on first use, as an input meets few of the forms.
type compiledForm struct {
	hints   []string
	pattern func() *regexp.Regexp
	loose   bool
}

var forms = sync.OnceValue(func() (all []compiledForm) {
	add := func(list []form, loose bool) {
		for _, f := range list {
			all = append(all, compiledForm{strings.Split(f.hints, "|"), pattern(shorthand.Replace(f.pattern)), loose})
		}
	}
	for _, list := range [][]form{topicForms, groupForms, clientForms, principalForms, hostForms} {
		add(list, false)
	}
	add(looseForms, true)
	return all
})

// pattern compiles on first use, as most runs do not redact.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

package redact

import (
	"regexp"
	"strings"
	"sync"
)

// form is one way in which a name is printed. Each named group is a kind, or one of
// "partitions", "hosts" and "topics" for a list.
type form struct {
	*regexp.Regexp
	hints []string // the text, in lower case, must hold one of these
	loose bool     // it also fits plain English, as "topic creation" does
}

// shorthand keeps the patterns readable.
var shorthand = strings.NewReplacer(
	"NAME", `[\w.-]*\w`, // a topic or a host
	"IDENT", `[^\s,;'"\x60()\[\]{}<>=\\…]*[^\s,;'"\x60()\[\]{}<>=\\….:]`, // a group or a client id may hold almost anything
	"INQUOTES", `[^'"\\…]+`,
	"PART", `[\w.-]+-\d+\b`,
	"UUID", `[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}`,
	"ASSIGN", `(?:\\?["']?\s?=\s?|\\?["']\s?:\s?)`, // key=, key = and "key":
	"OPEN", `(?:Some\(|Optional\[)?\\?["']?`,
	"LIST", `(?:\w*(?:Set|List|Map|Buffer|Seq|Vector)\(|[\[({])`,
	"CUT", `(?:, ?[\w.-]+ ?…)?`,
)

// Each entry is the hints, then the pattern.
var exactForms = [][2]string{
	{"topic", `(?i)topic(?:[._ -]?name)?ASSIGNOPEN(?P<topic>NAME)`},
	{"topic", `(?i)\btopic:? \\?['"\[](?P<topic>NAME)`},
	{"topic", `(?:\bTopic: ?|--topic[ =]'?|--entity-type topics --entity-name '?)(?:LITERAL:|PREFIXED:)?(?P<topic>NAME)`},
	{"topic", `(?:Topic(?:Data|Result|Record|State|Metadata|\w*Response|ProduceData)?\(name|(?i:type)=TOPIC, name)=OPEN(?P<topic>NAME)`},
	{"topic", `(?i)topic(?:s|\(s\))(?:ASSIGNLIST?|:? LIST)(?P<topics>["']?NAME["']?(?:, ?["']?NAME["']?)*)(?:[\])}…]|\s*$| …)`},
	{"topic", `(?:Subscribed to topic\(s\): |Subscribed to topics?: |/(?:brokers|config)/topics/)(?P<topics>NAME(?:, ?NAME)*)`},
	{"=", `[{ ](?P<topic>NAME)=(?:UNKNOWN_TOPIC|LEADER_NOT_AVAILABLE|TOPIC_AUTHORIZATION|INVALID_TOPIC|INVALID_REPLICATION)`},
	{"partition", `(?i)partition(?:s|\(s\))?(?:ASSIGN|:? +)OPENLIST?(?:[\w-]{22}:)?(?P<partitions>PART(?:, ?PART)*CUT)`},
	{",", `(?:^|[\s,(\[{])(?P<partitions>PART(?:, ?PART)+CUT)(?:[^:/@]|$)`},
	{"-> =", `[\s,(\[{](?P<partitions>PART)(?: -> |=(?:OffsetAnd|FetchPosition|PartitionData|\(|\d|[A-Z]\w+\())`},
	{"for of", `(?:record\(s\) for|[Rr]ecords? (?:for|to|from)|recovered for|change for|offsets? (?:for|of)|leader (?:for|of)|[Ll]og (?:for|of)|segment (?:for|of)|state for) (?P<partitions>PART)`},
	{"/ \\", `[/\\](?P<partitions>PART)(?:[/\\](?:\d{20}|leader-epoch|partition\.metadata)|\.[0-9a-f]{32}-(?:delete|future|stray))`},
	{"/", `(?:Log in|[Ll]og\(dir=|Log directory|renamed to) ?\S*/(?P<partitions>PART)(?:[ ,]|$)`},
	{":", `^(?P<topic>NAME):\d+:\d+$`},                            // kafka-get-offsets
	{"[", `(?:^|[\s:])(?P<topic>NAME) \[\d+\](?::| at offset|@)`}, // librdkafka

	{"group", `(?i)(?:\bgroup|group[._ -]?(?:id|name))ASSIGNOPEN(?P<group>IDENT)`},
	{"group", `(?i)\bgroup(?:[._ -]?id)?[ =:]+\\?['"](?P<group>INQUOTES)`},
	{"group", `(?:\bGroup:(?:LITERAL:|PREFIXED:)|--group[ =]|\[Group(?:Id)? |(?i:type)=GROUP, name=|access group: )(?P<group>IDENT)`},
	{"groupid=", `groupId=(?P<group>[^\],='"()]+)\]`},
	{"client host address", `\b(?:client '(?P<client>INQUOTES)|(?:host|address) '(?P<host>[A-Za-z][\w.-]*))'`}, // the report's own list of culprits
	{"client", `(?i)client[._ -]?idASSIGNOPEN(?P<client>IDENT)`},
	{"clientid=", `clientId=(?P<client>[^\],='"()]+)[\],]`},
	{"| #", `(?:-thread \| |\|)(?P<client>[\w.-]+)(?:\]|#(?:consumer|producer)-\d)`},
	{"consumer-", `(?:^|[\s='"(\[])(?P<client>consumer-(?P<group>[\w.-]+?)-\d+)(?:-UUID|[^\w-]|$)`}, // the default client id
	{"app info", `App info kafka\.[\w.]+ for (?P<client>IDENT)`},
	{"instance", `(?i)instance[._ -]?id(?:ASSIGN| Some\()OPEN(?P<member>IDENT)`},
	{"member consumer", `(?i)(?:member|consumer)[._ -]?idASSIGNOPEN(?P<member>IDENT)`},
	{"-", `(?P<member>(?P<client>\w[\w.#@-]*)-UUID)`},
	{"member", `\b[Mm]ember (?P<member>[\w-]{22})(?:[^\w-]|$)`},
	{"transactional", `(?i)(?:transactional[._ -]?id(?:ASSIGN|:(?:LITERAL|PREFIXED):)|--transactional-id |TRANSACTIONAL_ID, name=)OPEN(?P<txn>IDENT)`},

	// The rows of kafka-consumer-groups: offsets, members and state.
	{"  ", `^\s*(?P<group>\S*[^\s\d]\S*) +(?P<topic>NAME) +\d+(?: +(?:-?\d+|-)){2,4}(?: |$)`},
	{" /", `^\s*(?:(?P<group>[^\s\[]\S*) +)?\S+-UUID +(?:\S+ +)?\S*/[\d.:a-f]+ +\S`},
	{"/", `(?:-UUID| (?P<member>[\w-]{22})) +\S*/[\d.:a-f]+ +(?P<client>[^\s…]+)`},
	{" (", `^\s*(?P<group>\S+) +\S+:\d+ +\(\d+\) `},
	{"(", `(?:  |\),)(?P<topic>NAME)\(\d+(?:,\d+)*\)`},

	{"user:", `\bUser:(?P<principal>IDENT)(?:[^=\w]|$)`},
	{"cn=", `(?P<principal>\b(?:(?:CN|OU|O|L|ST|C|DC|UID|EMAILADDRESS)=[^,=\]\)"'…]+, ?)*(?:CN|OU|O|L|ST|C|DC|UID)=[\w.*@-]*\w(?: [A-Z][a-z]+\b)*)`},
	{"cn=", `\bCN=(?P<principal>[\w.@-]*\w)`},
	{"user principal authenticationid authorizationid", `(?i)(?:\buser(?:[._]?name)?|principal|auth(?:entic|oriz)ationID)ASSIGNOPEN(?:User:)?(?P<principal>IDENT)`},
	{"user principal", `(?i)\b(?:user(?:name)?|principal):? ['"](?:User:)?(?P<principal>INQUOTES)`},
	{"user_", `\buser_(?P<principal>[\w.-]+) ?=`},
	{"@", `(?P<principal>\b[A-Za-z][\w.+/-]*@[A-Za-z][\w-]*(?:\.[A-Za-z][\w-]*)+)(?:[^:\w.-]|\.?$|\. )`}, // Kerberos and mail
	{"://", `://(?P<principal>[\w.-]+)(?::\S*)?@`},
	{"home/ users/", `(?:^|[\s/="'(\[,:])(?:home|Users)/(?P<home>[\w.@-]*\w)`},
	{`users\`, `\\Users\\+(?:(?P<home>[\w.@ -]+)\\|(?P<home>[\w.@-]+))`},

	{"host server", `(?i)(?:host(?:[._]?name)?|server[._]?name)ASSIGNOPEN(?P<host>NAME)`},
	{"://", `://(?:[^\s/@]*@)?(?P<host>NAME)`},
	{":", `(?:^|[\s,=@'"(\[{|/])(?P<host>[A-Za-z][\w.-]*):\d{4,5}\b(?: ms)?`},
	{"/", `(?:^|[\s,=@'"(\[{])(?P<host>[A-Za-z][\w.-]*)/(?:<unresolved>|\d+\.\d+\.\d+\.\d|\[?[0-9a-f]{1,4}:[0-9a-f]*:)`},
	{"unknownhost", `UnknownHostException: (?:Unable to resolve host )?(?P<host>NAME)(?::|$| in hosts| ?…)`},
	{"servers connect", `(?:bootstrap[._-]servers?|zookeeper\.connect)(?:ASSIGN| )\[?["']?(?P<hosts>NAME:\d+(?:, ?NAME:\d+)*)`},
	{"matching", `(?:name matching|No name matching) (?P<host>NAME) found`},
	{"getent nc dns:", `(?:\bgetent hosts|\bnc(?: -\w+)?|\bDNS:) ?\b(?P<host>[a-z][\w.-]*\w)(?: \d+|$|\x60|,)`},
	{"-", `\b(?P<host>(?:ip|ec2)(?:-\d{1,3}){4}(?:\.NAME)?)`},
	{".", `(?:^|[^\w.-])(?P<host>(?i:[a-z0-9][\w-]*(?:\.[\w-]+)*\.(?:com|net|org|io|edu|gov|mil|cloud|local|localdomain|internal|intra|intranet|corp|lan|svc|invalid|example|de|uk|fr|nl|ch|eu|cn|jp|ru|br|au)))(?:$|[^\w.-]|\.(?:$|\s))`},
	{": ", `^(?:[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:\d\d|\d{4}-\d\d-\d\dT[\d:.+Z-]+) (?P<host>[a-z][\w.-]*) [\w.-]+(?:\[\d+\])?: `}, // syslog
	{"@", `^\W?(?P<principal>[a-z][\w.-]*)@(?P<host>NAME)[: ]\S*[$#]`}, // a shell prompt
}

var looseForms = [][2]string{
	{"topic", `(?:^|[^\w-])(?i:topic):? (?P<topic>NAME)`},
	{"group", `(?:^|[^\w-])(?i:group(?: ?id)?):? (?P<group>IDENT)`},
	{"client", `(?i:\bclient[ -]?id):? '?(?P<client>IDENT)`},
	{"transactional", `(?i:\btransactional[ .]?id):? '?(?P<txn>IDENT)`},
	{"user principal", `(?i:\b(?:for|as|unknown) user|\busername:|\bprincipal:?) (?:User:)?(?P<principal>IDENT)`},
	{"host name resolve", `(?i:\b(?:resolve(?: host| address:)?|host ?name:?|host:|unknown host:?|on host|does not name)) '?(?P<host>NAME)`},
	{"pod", `\b(?:(?:describe|get|delete) pod |pod/|[Pp]od:? )(?P<host>[a-z][\w.]*-NAME)`},
}

var forms = sync.OnceValue(func() []form {
	var all []form
	for i, list := range [][][2]string{exactForms, looseForms} {
		for _, entry := range list {
			hints := strings.Fields(entry[0])
			if len(hints) == 0 {
				hints = []string{entry[0]}
			}
			all = append(all, form{Regexp: regexp.MustCompile(shorthand.Replace(entry[1])), hints: hints, loose: i == 1})
		}
	}
	return all
})

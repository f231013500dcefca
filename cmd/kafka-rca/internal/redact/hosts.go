package redact

import (
	"net/netip"
	"path"
	"slices"
	"strings"
)

// codeSuffixes end the file names in "Log.scala:1234" and "server.log:4812".
var codeSuffixes = strings.Fields(".java .scala .kt .go .py .js .rb .cs .c .cpp .log .txt .out .json .properties .jar .gz .sh")

var (
	// unresolvedWords start the messages of an UnknownHostException that do not start with the host.
	unresolvedWords = wordSet("Unable No Failed")
	javaPackage     = pattern(`^(?:java|javax|jdk|sun|org\.apache)\.|\.[A-Z][a-z]\w*$`)
	// identifier is what stands before a number in "KafkaConfig:1234" or "firstOffset:1000".
	identifier = pattern(`^(?:[A-Z]?[a-z]+(?:[A-Z][a-z]+)+|[A-Z]+(?:_[A-Z]+)+)$`)
)

func hostMarks(text string, start int) []mark {
	isCode := slices.Contains(codeSuffixes, path.Ext(text)) || javaPackage().MatchString(text) || identifier().MatchString(text)
	if isCode || unresolvedWords[text] || strings.HasSuffix(text, "-"+uuidShape) {
		return nil
	}
	marks := []mark{markOf(host, start, len(text))}
	// A host is often called by its first label alone.
	short, _, dotted := strings.Cut(text, ".")
	isTelling := strings.ContainsAny(short, "-0123456789") && len(short) >= len("mq1") && isLetter(short[0])
	if dotted && isTelling && !isMSKBroker(short) {
		marks = append(marks, markOf(host, start, len(short)))
	}
	return marks
}

// isMSKBroker knows the "b-1" with which every Amazon MSK host starts.
func isMSKBroker(label string) bool { return strings.TrimRight(label, "0123456789") == "b-" }

var (
	// domainEndings make a host of any dotted word. The countries lack those that also end files
	// and setting keys, such as .sh, .py, .id and .ms.
	domainEndings = wordSet(`com net org io edu gov mil biz cloud local localdomain internal intra intranet corp lan
		svc invalid example xyz ae ai ar at au az ba bd be bg bh bo br by ca ch cl cn co cr cy cz de dk dz ec ee eg
		es eu fi fr ge gh gr gt hk hr hu ie il in iq ir is it jo jp ke kr kw kz lb li lk lt lu lv ma me mk mt mu mx
		my ng nl no np nz om pa pe ph pk pl pt qa ro rs ru sa se sg si sk th tn tr tv tw tz ua ug uk us uy uz ve vn
		za`)
	// wordEndings are also words, so they need three labels and a digit or a hyphen.
	wordEndings = wordSet(`info dev app tech online site bank home private prod test global group host network systems
		id ms to cc`)
	// registries stand before a country, as in example.co.id.
	registries = wordSet("co com net org ac gov go or ne edu")
)

// domainsIn finds the hosts that nothing marks but their ending.
func domainsIn(shape string) (marks []mark) {
	for word := range compoundWords(shape) {
		text, after := word.in(shape), shape[word.end:]
		isKeyOrCall := strings.HasPrefix(after, "(") || strings.HasPrefix(strings.TrimPrefix(after, " "), "=")
		if !isKeyOrCall && isDomain(text) {
			marks = append(marks, hostMarks(text, int(word.start))...)
		}
	}
	return marks
}

func isDomain(word string) bool {
	if !strings.Contains(word, ".") {
		return false
	}
	labels := strings.Split(strings.ToLower(word), ".")
	last, second := labels[len(labels)-1], labels[len(labels)-2]
	switch {
	case len(labels) > 2 && len(last) == 2 && registries[second]:
		return true
	case wordEndings[last]:
		return len(labels) > 2 && strings.ContainsAny(labels[0], "-0123456789") && !strings.HasPrefix(labels[0], "log0j")
	}
	return domainEndings[last] && len(word) > len("a.b.it")
}

var (
	ipv4          = pattern(`\d+(?:\.\d+){3,}`)
	cutIPv4       = pattern(`(?:^|[\s/=@(\[,])(\d{1,3}\.\d{1,3}(?:\.\d{1,3})?\.?) ?…`)
	ipv6          = pattern(`(?i)\b[0-9a-f]{1,4}(?::[0-9a-f]*){2,}\b`)
	beforeVersion = pattern(`(?i)(?:version\W{0,3}|(?:jdk|jre|java|kafka)[ _-]|_\d\.\d\d-|\bv)$`)
)

func addressesIn(shape string) (marks []mark) {
	if strings.Count(shape, "0.0") >= 2 {
		for _, at := range ipv4().FindAllStringIndex(shape, -1) {
			before, after := shape[max(0, at[0]-len("version: ")-3):at[0]], shape[at[1]:]
			address := strings.Join(strings.Split(shape[at[0]:at[1]], ".")[:4], ".") // netstat puts a dot before the port.
			if strings.HasPrefix(after, ":") || !beforeVersion().MatchString(before) {
				marks = append(marks, markOf(ip, at[0], len(address)))
			}
		}
	}
	isCut := strings.Contains(shape, "…")
	if isCut {
		for _, at := range cutIPv4().FindAllStringSubmatchIndex(shape, -1) {
			marks = append(marks, markOf(ip, at[2], at[3]-at[2]))
		}
	}
	if isCut || strings.Contains(shape, "::") || strings.Count(shape, ":") >= 7 {
		marks = append(marks, ipv6In(shape)...)
	}
	return marks
}

func ipv6In(shape string) (marks []mark) {
	for _, at := range ipv6().FindAllStringIndex(shape, -1) {
		address := shape[at[0]:at[1]]
		withoutPort := address[:strings.LastIndexByte(address, ':')] // Java puts it after an address without brackets.
		switch {
		case isAddress(address), isCutAt(shape, at[1]) && strings.IndexByte(address, ':') == 4:
			marks = append(marks, markOf(ip, at[0], len(address)))
		case isAddress(withoutPort):
			marks = append(marks, markOf(ip, at[0], len(withoutPort)))
		}
	}
	return marks
}

func isAddress(text string) bool {
	_, err := netip.ParseAddr(text)
	return err == nil
}

// isOwnAddress reports whether an address says something about a site. A version such as 0.10.2.1 does not.
func isOwnAddress(text string) bool {
	address, err := netip.ParseAddr(text)
	isEverywhere := address.IsUnspecified() || text == "127.0.0.1" || address == netip.IPv6Loopback()
	return err == nil && !isEverywhere && !strings.HasPrefix(text, "0.")
}

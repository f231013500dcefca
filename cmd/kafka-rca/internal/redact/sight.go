package redact

import (
	"net/netip"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// sighting is a place where a field or a form says that a name stands.
type sighting struct {
	name
	start int
	// doubtful is set where the word may be plain English. It teaches no name, but marks a known one.
	doubtful bool
}

// pattern compiles on first use, as most runs do not redact.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	listItem        = pattern(`[\w.-]+(?::\d+)?`)
	partitionNumber = pattern(`-\d*$`)
)

func (r *redactor) sight(p passage) []sighting {
	switch p.role {
	case topicRole:
		return sightingsOf(topic, p.text, 0)
	case groupRole:
		return sightingsOf(group, p.text, 0)
	case partitionRole:
		return sightingsOf(topic, partitionNumber().ReplaceAllString(p.text, ""), 0)
	}
	text := p.label + p.text
	lower := strings.ToLower(text)
	found := sightAddresses(text)
	for _, f := range forms() {
		if slices.ContainsFunc(f.hints, func(hint string) bool { return strings.Contains(lower, hint) }) {
			found = append(found, r.sightForm(f, text, p.role)...)
		}
	}
	for i := range found {
		found[i].start -= len(p.label)
	}
	return slices.DeleteFunc(found, func(s sighting) bool { return s.start < 0 })
}

func (r *redactor) sightForm(f form, text string, role role) []sighting {
	var found []sighting
	for _, match := range f.FindAllStringSubmatchIndex(text, -1) {
		if strings.HasSuffix(text[:match[1]], " ms") { // "orders-0:30000 ms has passed" is no address.
			continue
		}
		for i, label := range f.SubexpNames() {
			start, end := match[2*i], match[2*i+1]
			if label == "" || start < 0 {
				continue
			}
			for _, s := range sightingsIn(label, text[start:end], start) {
				isFlagOrDate := strings.HasPrefix(s.text, "--") || label == "partitions" && !strings.ContainsFunc(s.text, isLetter)
				if isFlagOrDate || s.kind == host && !r.mayBeHost(s.text, role) {
					continue
				}
				s.doubtful = (f.loose || s.kind == client) && isGrammar(s.text) || role == proseRole && (isStandIn(s.text) || f.loose && r.words.has(s.text))
				found = append(found, s)
			}
		}
	}
	return found
}

// sightingsIn takes apart what a form's group matched.
func sightingsIn(label, text string, start int) []sighting {
	k, isList := map[string]kind{"partitions": topic, "topics": topic, "hosts": host}[label]
	if !isList {
		return sightingsOf(kind(label), text, start)
	}
	var found []sighting
	for _, at := range listItem().FindAllStringIndex(text, -1) {
		item, _, _ := strings.Cut(text[at[0]:at[1]], ":")
		if label == "partitions" {
			item = partitionNumber().ReplaceAllString(item, "")
		}
		found = append(found, sightingsOf(k, item, start+at[0])...)
	}
	return found
}

func sightingsOf(k kind, text string, start int) []sighting {
	if isPublic(text) {
		return nil
	}
	found := []sighting{{name: name{k, text}, start: start}}
	// A host is often called by its first label alone.
	if short, _, dotted := strings.Cut(text, "."); k == host && dotted && strings.ContainsAny(short, "-0123456789") && strings.IndexFunc(short, isLetter) == 0 && len(short) > len("b-1") {
		found = append(found, sighting{name: name{host, short}, start: start})
	}
	return found
}

// sourceSuffixes end the file names in "Log.scala:1234" and "server.log:4812".
var sourceSuffixes = strings.Fields(".java .scala .kt .go .py .js .rb .cs .c .cpp .log .txt .out .json .properties .jar .gz")

// unresolvedWords start the messages of an UnknownHostException that do not start with the host.
var unresolvedWords = wordSet("Unable No Failed")

var javaPackage = pattern(`^(?:java|javax|jdk|sun|org\.apache)\.|\.[A-Z][a-z]\w*$`)

func (r *redactor) mayBeHost(text string, role role) bool {
	inCatalogue := role == proseRole && strings.Contains(text, ".") && r.words.has(text)
	isCode := slices.Contains(sourceSuffixes, path.Ext(text)) || javaPackage().MatchString(text)
	return strings.ContainsFunc(text, isLetter) && !unresolvedWords[text] && !inCatalogue && !isCode
}

var (
	ipv4          = pattern(`\d+(?:\.\d+){3,}`)
	cutIPv4       = pattern(`(?:^|[\s/=@(\[,])(\d{1,3}\.\d{1,3}(?:\.\d{1,3})?\.?) ?…`)
	ipv6          = pattern(`(?i)\b[0-9a-f]{1,4}(?::[0-9a-f]*){2,}\b`)
	beforeVersion = pattern(`(?i)(?:version\W{0,3}|(?:jdk|jre|java|kafka)[ _-]|_\d\.\d\d-|\bv)$`)
)

func sightAddresses(text string) []sighting {
	var found []sighting
	add := func(start int, address string) {
		found = append(found, sightingsOf(ip, address, start)...)
	}
	for _, at := range ipv4().FindAllStringIndex(text, -1) {
		before, after := text[max(0, at[0]-12):at[0]], text[at[1]:]
		address := strings.Join(strings.Split(text[at[0]:at[1]], ".")[:4], ".") // netstat puts a dot before the port.
		isVersion := address[0] == '0' || !strings.HasPrefix(after, ":") && beforeVersion().MatchString(before)
		if _, err := netip.ParseAddr(address); err == nil && !isVersion {
			add(at[0], address)
		}
	}
	for _, at := range cutIPv4().FindAllStringSubmatchIndex(text, -1) {
		add(at[2], text[at[2]:at[3]])
	}
	for _, at := range ipv6().FindAllStringIndex(text, -1) {
		address := text[at[0]:at[1]]
		if isCutAt(text, at[1]) && strings.IndexByte(address, ':') == 4 {
			add(at[0], address)
			continue
		}
		// Java puts the port after an address without brackets.
		for _, candidate := range []string{address, address[:strings.LastIndexByte(address, ':')]} {
			if _, err := netip.ParseAddr(candidate); err == nil {
				add(at[0], candidate)
				break
			}
		}
	}
	return found
}

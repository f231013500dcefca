package scrub

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

var (
	// keyEndings end a key such as ssl.key.password, clientSecret or AWS_SECRET_ACCESS_KEY, in lower case.
	keyEndings = strings.Fields(`password passwords passwd passphrase passphrases pass pwd secret token credential
		credentials hmac superdigest key key.pem key_pem user.info user_info jaas.config jaas_config jaas-config
		jaasconfig`)
	// keyKinds stand before "key" when it is a secret one, and not a record's.
	keyKinds = strings.Fields("api access private secret keystore master account ssl tls stored server signing encryption")
)

func isSecretKey(word string) bool {
	if rest, isKey := strings.CutSuffix(word, "key"); isKey {
		return endsWithAny(strings.TrimRight(rest, "._-"), keyKinds...)
	}
	if rest, isPass := strings.CutSuffix(word, "pass"); isPass { // but not "bypass"
		return rest == "" || endsWithAny(rest, ".", "_", "-", "store", "key")
	}
	return endsWithAny(word, keyEndings...)
}

func endsWithAny(text string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool {
		return text != "" && text[len(text)-1] == ending[len(ending)-1] && strings.HasSuffix(text, ending)
	})
}

var (
	assignment = lazily(`^` + quote + `?\s*` + assign + `\s*`)
	// valueField is what follows the name in a pod's environment and in Kafka's ConfigEntry and AlterableConfig.
	valueField = lazily(`^` + quote + `?(?:,? ?\w+=\w+)*(?:[,\s]|\\+n)*` + quote + `?value` + quote + `?\s*` + assign + `\s*`)
	nameField  = lazily(`(?:name|key)` + quote + `?\s*` + assign + `\s*` + quote + `?$`)
	// escapedElement is the rest of an XML element, as Docker writes it into JSON.
	escapedElement = lazily(`^\\+u003e([^\\]*)\\+u003c/`)
	// lineOpening is the start of a line of properties, YAML or the environment, or the end of a wrapper before one.
	lineOpening = lazily(`(?:^|\t|[|>] |\[0m|\]: |\[pod/\S+ |,"|\dz |std(?:out|err) f |:\d+:|\\+[nt]|"log":")` +
		`\s*(?:export |- )?$`)
	// requestType is the "apiKey" of Kafka's protocol, such as FETCH or 18.
	requestType = lazily(`^(?:[A-Z_]+, apiVersion|\d{1,2}\b)`)
	// sentence tells "Check ssl.key.password: it must match" from YAML.
	sentence = lazily(`^(?:a|an|the|it|its|they|this|that|these|if|when|no|not|is|are|each|both|check|use|set) \w`)
)

// The parts that patterns share. A quote may be escaped for JSON any number of times, or doubled for CSV.
const (
	quote  = `(?:\\*"+|'|\\+u002[27])`
	assign = `(?:=>|->|-\\+u003e|[=:]|\\+u003d)`
)

// lazily compiles on first use, as most runs meet no secret.
func lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// endsKey reports whether a key ends before rest.
func endsKey(rest string) bool {
	if rest == "" || strings.HasPrefix(rest, "->") {
		return true
	}
	c := rest[0]
	return !isLetter(c) && !isDigit(c) && c != '.' && c != '_' && c != '-'
}

// secretKeys returns the words of a line that name a secret.
func secretKeys(lower string) (keys []span) {
	for start := 0; start < len(lower); start++ {
		end := start
		for !endsKey(lower[end:]) {
			end++
		}
		word := lower[start:end]
		if len(word) >= len("pwd") && isSecretKey(word) {
			if start > 0 && lower[start-1] == '\\' && strings.ContainsAny(word[:1], "nt") {
				start++ // an escaped line break or tab
			}
			keys = append(keys, span{start, end})
		}
		start = end
	}
	return keys
}

// afterKeys finds the secrets that a key marks.
func afterKeys(line, lower string) (secrets []span) {
	values := &valueReader{line: line}
	for _, key := range secretKeys(lower) {
		if len(secrets) == 0 || secrets[len(secrets)-1].end <= key.start {
			secrets = append(secrets, values.after(key, lower))
		}
	}
	return secrets
}

// nearby is how much text on either side of a key can say what kind of key it is. To look
// further would take a long line with many keys quadratic time.
const nearby = 200

func ahead(text string, at int) string { return text[at:min(len(text), at+nearby)] }

func behind(text string, at int) string { return text[max(0, at-nearby):at] }

// after returns the value of a key, which is empty if it has none.
func (r *valueReader) after(key span, lower string) span {
	before, word, after := behind(lower, key.start), lower[key.start:key.end], ahead(lower, key.end)
	isJAAS := strings.Contains(word, "jaas") && strings.HasSuffix(word, "config")
	if sign := assignment().FindString(after); sign != "" {
		opensLine := lineOpening().MatchString(before) && !strings.ContainsAny(sign, `"'`)
		switch start := key.end + len(sign); {
		case sign == ": " && isSentence(before+word, lower[start:], opensLine):
			return span{}
		case endsWithAny(word, "apikey", "api_key") && requestType().MatchString(r.line[start:]):
			return span{}
		case opensLine || isJAAS:
			return r.withSpaces(start)
		default:
			return r.inList(start)
		}
	}
	if field := valueField().FindString(after); field != "" && nameField().MatchString(before) {
		if isJAAS {
			return r.withSpaces(key.end + len(field))
		}
		return r.inList(key.end + len(field))
	}
	switch {
	case strings.HasSuffix(before, "<") && strings.HasPrefix(after, ">"): // XML
		value, tag, _ := strings.Cut(lower[key.end+1:], "<")
		if strings.HasPrefix(tag, "/") {
			return r.unlessUnset(key.end+1, key.end+1+len(value))
		}
	case strings.HasPrefix(word, "u003c") && escapedElement().MatchString(after):
		value := escapedElement().FindStringSubmatchIndex(after)
		return span{key.end + value[2], key.end + value[3]}
	case strings.HasSuffix(before, "(") && strings.HasPrefix(after, ",") && !strings.HasPrefix(after, ", "): // a Scala pair
		return r.inList(key.end + 1)
	case word[0] == '-' && strings.HasPrefix(after, " "):
		return r.ofFlag(key.end + len(after) - len(strings.TrimLeft(after, " ")))
	}
	return span{}
}

// isSentence tells Kafka's "invalid credentials: reason" from YAML's "credentials: value".
func isSentence(upToColon, rest string, opensLine bool) bool {
	if _, key, found := strings.Cut(upToColon, " for configuration "); found && !strings.Contains(key, " ") {
		return true
	}
	return endsWithAny(upToColon, sentenceEnds...) || !opensLine && sentence().MatchString(rest)
}

var sentenceEnds = []string{
	"username or password", "invalid credentials", "load credentials", "obtain credentials", "expiring credential",
	"unexpected token", "unrecognized token", "validate the token", "validate the access token",
}

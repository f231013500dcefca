package scrub

import (
	"regexp"
	"slices"
	"strings"
)

// form is a way of writing a secret that has no key of its own.
type form struct {
	hints []string // the line, in lower case, must hold one of these; each has three bytes or more
	// pattern has the secret as its only group, unless there is a value function.
	pattern func() *regexp.Regexp
	// value reads the secret that follows the pattern. It is optional.
	value func(r *valueReader, start int) span
	// isHarmless is given the secret. It is optional.
	isHarmless func(value string) bool
}

var forms = []form{
	{
		hints:   []string{"module"},
		pattern: lazily(`LoginModule\s+(?i:required|requisite|sufficient|optional)\s+`),
		value:   (*valueReader).withSpaces,
	},
	{ // JAAS lists PLAIN passwords as user_NAME.
		hints:   []string{"user_"},
		pattern: lazily(`(?:\b|\\[nt])user_[\w.@-]+\s*=\s*`),
		value:   (*valueReader).ofJAASUser,
	},
	{ // An unquoted password with a space in it comes back as a key.
		hints:   []string{"jaas config"},
		pattern: lazily(`Value not specified for key '(.*)' in JAAS config`),
	},
	{
		hints:   []string{"invalid value "},
		pattern: lazily(`Invalid value (\S.*?) for configuration \S*(?i:password|secret|token|key|jaas\.config)(?:[:\s]|$)`),
	},
	{
		hints:   []string{"authorization"},
		pattern: lazily(`(?i)(?:\b|\\[nt])Authorization` + quote + `?\s*` + assign + `\s*\[?` + quote + `?`),
		value:   (*valueReader).ofAuthorization,
	},
	{hints: []string{"bearer "}, pattern: lazily(`(?i)\bBearer\s+([\w.~+/=-]{8,})`), isHarmless: isPlainWord},
	{hints: []string{"curl "}, pattern: lazily(`\s(?:-u|--user)\s*\\*["']?[^\s:]+:([^\s"']*[^\s"'\\])`), isHarmless: isStandIn},
	{hints: []string{"://"}, pattern: lazily(`://[^/\s:@"]*:([^\s"]+)@`), isHarmless: followsPort},
	{hints: []string{"jdbc:oracle:"}, pattern: lazily(`(?i)jdbc:oracle:\w+:[^\s/@]+/(\\*"[^"]*"|[^\s"]+)@`)},
	{ // a signed URL
		hints:   []string{"sig=", "signature="},
		pattern: lazily(`(?i)(?:[?&;]|\\u0026)(?:sig|[\w-]*signature)=([^\s&"'\\]+)`),
	},
	{hints: []string{"eyj"}, pattern: lazily(`\b(eyJ[\w-]{8,}(?:\.[\w-]+){1,4})`)}, // a JSON web token
	{
		hints:   []string{"akia", "asia", "ghp_", "ghs_", "xox"},
		pattern: lazily(`\b((?:AKIA|ASIA)[A-Z0-9]{16}|gh[ps]_\w{30,}|xox[abp]-[\w-]{10,})\b`),
	},
	{
		hints:   []string{"key-----"},
		pattern: lazily(`-----BEGIN [A-Z ]*PRIVATE KEY-----\s*((?:\\+[nrt])*[^\s"\\](?:[^"]*[^"\\ ])?)`),
	},
	{hints: []string{"key-----"}, pattern: lazily(`^\s*([A-Za-z0-9+/=]+)[\s\\n]*-----END [A-Z ]*PRIVATE KEY`)},
}

// pemForms are the lines of a PEM block, each known by itself: a full one, behind any wrapper, and a padded last one.
var pemForms = []form{
	{pattern: lazily(`^\s*([A-Za-z0-9+/]{64,}={0,2})\s*(?:\\n)?\\?$`), isHarmless: isNotEncoded},
	{pattern: lazily(`[\s"]([A-Za-z0-9+/]{64})(?:\\n|\s*\\*(?:"|$))`), isHarmless: isNotEncoded},
	{pattern: lazily(`^\s*((?:[A-Za-z0-9+/]{4}){3,}(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=))\s*(?:\\n)?\\?$`)},
}

func inForms(line, lower string) (secrets []span) {
	for _, f := range forms {
		if slices.ContainsFunc(f.hints, func(hint string) bool { return strings.Contains(lower, hint) }) {
			secrets = append(secrets, f.find(line)...)
		}
	}
	if mayHoldPEM(line) {
		for _, f := range pemForms {
			secrets = append(secrets, f.find(line)...)
		}
	}
	return secrets
}

func (f form) find(line string) (secrets []span) {
	values := &valueReader{line: line}
	for _, match := range f.pattern().FindAllStringSubmatchIndex(line, -1) {
		switch {
		case len(secrets) > 0 && match[1] <= secrets[len(secrets)-1].end: // It lies in the secret before.
		case f.value != nil:
			secrets = append(secrets, f.value(values, match[1]))
		case f.isHarmless == nil || !f.isHarmless(line[match[2]:match[3]]):
			secrets = append(secrets, span{match[2], match[3]})
		}
	}
	return secrets
}

func (r *valueReader) ofJAASUser(start int) span {
	if before := r.line[:start]; strings.HasSuffix(before, "user_id=") || strings.HasSuffix(before, "user_name=") {
		return span{}
	}
	return r.inList(start)
}

var (
	knownScheme = lazily(`^(?i:Basic|Bearer|Digest|Negotiate|NTLM|Token|Api-?Key|OAuth|AWS4-HMAC-SHA256)\s+`)
	// credentials is a list of parameters, or one word, each after a scheme that may be absent.
	credentials = lazily(`^(?:[\w-]+ +)?(?:[\w-]+=(?:\\*"[^"]*"|[^\s,"\\=]+)(?:, ?[\w-]+=(?:\\*"[^"]*"|[^\s,"\\]+))*|` +
		`[^\s"'\\{[](?:[^\s"'\\]*[^\s"'\\,;)\]}])?)`)
)

// ofAuthorization returns the value of the HTTP header. An unknown scheme is masked too, as it may be the secret itself.
func (r *valueReader) ofAuthorization(start int) span {
	if sentence().MatchString(r.line[start:]) {
		return span{}
	}
	start += len(knownScheme().FindString(r.line[start:]))
	if r.isUnset(start) || isStandIn(r.line[start:]) {
		return span{}
	}
	return span{start, start + len(credentials().FindString(r.line[start:]))}
}

var portAndMore = lazily(`^\d+[/,]`)

// followsPort knows what follows the colon in "https://host:8443/a@b" or in a list of voters.
func followsPort(value string) bool { return portAndMore().MatchString(value) }

func isStandIn(value string) bool { return standIn().MatchString(value) }

// isPlainWord tells "Bearer authentication" from a token.
func isPlainWord(value string) bool {
	const longestWord = 20
	return !strings.ContainsAny(value, "0123456789+=") && len(value) < longestWord
}

// isNotEncoded tells a long path, or a container's id, from encoded bytes.
func isNotEncoded(value string) bool {
	return value == strings.ToLower(value) || value == strings.ToUpper(value)
}

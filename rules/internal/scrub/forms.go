package scrub

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// form is one way in which a secret is written. The pattern's only group is the secret.
type form struct {
	// mayMatch is given the text in lower case. It spares most runs the cost of compiling the pattern.
	mayMatch   func(lower string) bool
	pattern    func() *regexp.Regexp
	isHarmless func(before, value string) bool // optional
	inList     bool                            // other keys may follow a bare value with no space
	once       bool                            // the pattern is tied to the start of the line
}

// secretName matches the end of a key such as ssl.key.password, clientSecret or AWS_SECRET_ACCESS_KEY.
const secretName = `(?:pass(?:word|wd|phrase)s?|(?:\b|_|store|key)pass|pwd|secret|token|credentials?|hmac|superdigest|` +
	`(?:api|access|private|secret|keystore|master|account|ssl|stored|server|signing|encryption)[._-]?key(?:[._]pem)?|user[._]info)`

// A value is quoted (in JSON, with escaped quotes), or runs to the next space.
// An open quote runs to the end of the line, as lines get cut.
const secretValue = `(\\"(?:[^\\]|\\[^"])*(?:\\"|\\?$)|"(?:[^"\\]|\\.)*(?:"|\\?$)|'[^']*(?:'|$)|[^\s,;&)}]\S*)`

var (
	secretWords = []string{"pass", "pwd", "secret", "token", "credential", "hmac", "superdigest", "key", "user.info", "user_info"}
	nextKey     = lazily(`[,;&]"?[\w.-]+"?[=:]`)
)

var forms = []form{
	{mayMatch: holds("jaas"), pattern: lazily(`(?i)jaas[._-]?config\\?["']?\s*[=:]\s*(\S.*)`)},
	{mayMatch: holds("loginmodule"), pattern: lazily(`LoginModule\s+(?i:required|requisite|sufficient|optional)\s+([^\s\\].*)`)},
	// An unquoted password with a space in it comes back as a key.
	{mayMatch: holds("in jaas config"), pattern: lazily(`Value not specified for key '(.*)' in JAAS config`)},
	// JAAS lists PLAIN passwords as user_NAME.
	{mayMatch: holds("user_"), pattern: lazily(`\buser_[\w.@-]+\s*=\s*` + secretValue), inList: true, isHarmless: func(before, _ string) bool {
		return strings.HasSuffix(before, "user_id=") || strings.HasSuffix(before, "user_name=")
	}},
	{mayMatch: holds("private key-"), pattern: lazily(`-----BEGIN [A-Z ]*PRIVATE KEY-----\s*([^\s\\].*|\\.+)`)},
	{mayMatch: holds("private key-"), pattern: lazily(`^\s*([A-Za-z0-9+/=]+)[\s\\n]*-----END [A-Z ]*PRIVATE KEY`), once: true},
	// In properties, YAML and the environment, a value may hold spaces.
	{mayMatch: assignsSecret, pattern: lazily(`(?i)^\s*(?:export |- )?[\w.-]*` + secretName + `\s*(?:=|: )\s*([^\s"'].*)`), once: true},
	{mayMatch: assignsSecret, pattern: lazily(`(?i)` + secretName + `\\?["']?\s*(?:=>|[=:])\s*` + secretValue), inList: true, isHarmless: isSentence},
	{mayMatch: holds(`"value"`, " value="), pattern: lazily(`(?i)name"?\s*[=:]\s*["']?[\w.-]*(?:` + secretName + `|jaas[._]config)["']?,?\s*"?value"?\s*[=:]\s*` + secretValue), inList: true},
	{mayMatch: holds("</"), pattern: lazily(`(?i)<[\w.-]*` + secretName + `>([^<]+)</`)},
	{mayMatch: hasSecretFlag, pattern: lazily(`(?i)(?:^|\s)--?[\w.-]*` + secretName + `\s+` + secretValue), isHarmless: func(_, value string) bool {
		return strings.HasPrefix(value, "--")
	}},
	{mayMatch: holds("curl "), pattern: lazily(`\s(?:-u|--user)\s*["']?[^\s:]+:([^\s"']+)`)},
	{mayMatch: holds("invalid value "), pattern: lazily(`(?i)Invalid value (\S.*?) for configuration \S*(?:` + secretName + `|jaas\.config)(?:[:\s]|$)`)},
	{mayMatch: holds("authorization"), pattern: lazily(`(?i)\bAuthorization\\?["']?\s*[=:]\s*\[?\\?["']?(?:Basic|Bearer|Digest|Negotiate|Token)\s+([\w.~+/=-]+)`)},
	{mayMatch: holds("bearer "), pattern: lazily(`(?i)\bBearer\s+([\w.~+/=-]{8,})`), isHarmless: isPlainWord},
	{mayMatch: hasUserInURL, pattern: lazily(`://[^/\s:@]*:(\S+)@`), isHarmless: func(_, value string) bool { return afterPort().MatchString(value) }},
	{mayMatch: holds("eyj"), pattern: lazily(`\b(eyJ[\w-]{8,}(?:\.[\w-]+){1,4})`)}, // a JSON web token
	{mayMatch: holds("akia", "asia", "ghp_", "ghs_", "xox"), pattern: lazily(`\b((?:AKIA|ASIA)[A-Z0-9]{16}|gh[ps]_\w{30,}|xox[abp]-[\w-]{10,})\b`)},
	// A line of a PEM block is 64 characters long, or is the last and padded.
	{mayMatch: isOneLongWord, pattern: lazily(`^\s*([A-Za-z0-9+/]{60,}={0,2}|(?:[A-Za-z0-9+/]{4}){3,}(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=))\s*(?:\\n)?\\?$`), once: true, isHarmless: isPlainWord},
}

// afterPort matches what follows the colon in "https://host:8443/a@b" or in a list of voters.
var afterPort = lazily(`^\d+[/,]`)

func lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

func holds(words ...string) func(string) bool {
	return func(lower string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(lower, word) })
	}
}

var namesSecret = holds(secretWords...)

func assignsSecret(lower string) bool { return strings.ContainsAny(lower, "=:") && namesSecret(lower) }

func hasSecretFlag(lower string) bool {
	return (strings.HasPrefix(lower, "-") || strings.Contains(lower, " -")) && namesSecret(lower)
}

func hasUserInURL(lower string) bool {
	_, rest, _ := strings.Cut(lower, "://")
	return strings.Contains(rest, "@")
}

func isOneLongWord(lower string) bool {
	word := strings.Trim(lower, ` \`)
	return (len(word) >= 60 || strings.HasSuffix(word, "=")) && !strings.ContainsAny(word, " .")
}

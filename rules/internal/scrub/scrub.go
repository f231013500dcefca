// Package scrub makes text from the input safe to pass on: no secrets and no control characters.
package scrub

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
)

// Mask stands for a secret.
const Mask = "[hidden]"

// secretName matches the end of a key such as ssl.key.password, clientSecret or AWS_SECRET_ACCESS_KEY.
const secretName = `(?:pass(?:word|wd|phrase)|pwd|secret|token|credentials?|(?:api|access|private|secret|keystore|master|account|ssl)[._-]?key|user[._]info)`

// A value is quoted (in JSON, with escaped quotes), or runs to the next separator.
// An open quote runs to the end of the line, as lines get cut.
const secretValue = `(?:\\"(?:[^\\]|\\[^"])*(?:\\"|$)|"(?:[^"\\]|\\.)*(?:"|\\?$)|'[^']*(?:'|$)|[^\s,;&]+)`

// secrets are patterns whose first group is kept and whose rest is masked.
var secrets = sync.OnceValue(func() []*regexp.Regexp {
	var compiled []*regexp.Regexp
	for _, pattern := range []string{
		`(?i)(jaas[._]config\\?"?\s*[=:]\s*)\S.*`,
		`(LoginModule\s+(?:required|requisite|sufficient|optional)\s+)\S.*`,
		`(?i)(^\s*[\w.-]*` + secretName + `\s*=\s*)[^\s"'].*`, // A properties value may hold spaces.
		`(?i)(` + secretName + `\\?["']?\s*[=:]\s*)` + secretValue,
		`(?i)(\buser_[\w.-]+\s*=\s*)(?:\\?"|')[^"']*(?:"|'|$)`, // JAAS lists PLAIN passwords so.
		`(?i)(\s--?[\w-]*(?:password|secret|token|storepass|keypass)\s+)` + secretValue,
		`(Invalid value )\S.*?( for configuration \S*(?:password|secret|jaas\.config|\.key\b))`,
		`(?i)(\bAuthorization\\?"?\s*[=:]\s*"?(?:Basic|Bearer|Digest|Negotiate)\s+|\bBearer\s+)[\w.~+/=-]{8,}`,
		`(://[^/\s:@]+:)[^\s/]+(@)`,
		`(-----BEGIN [A-Z ]*PRIVATE KEY-----).+`,
		`()\beyJ[\w-]{8,}\.[\w-]+(?:\.[\w-]*)?`, // a JSON web token
		`()\b(?:AKIA|ASIA)[A-Z0-9]{16}\b`,
		`(^\s*)[A-Za-z0-9+/]{60,}={0,2}\s*\\?$`, // a line of a PEM block
	} {
		compiled = append(compiled, regexp.MustCompile(pattern))
	}
	return compiled
})

// mayHoldSecret spares most reports the cost of compiling the patterns.
func mayHoldSecret(text string) bool {
	lower := strings.ToLower(text)
	for _, word := range [...]string{"pass", "pwd", "secret", "token", "credential", "key", "user", "jaas", "loginmodule", "bearer", "authorization", "@", "eyj", "akia", "asia"} {
		if strings.Contains(lower, word) {
			return true
		}
	}
	return len(text) >= 60 && !strings.ContainsAny(strings.TrimSpace(text), " .")
}

// Text masks secrets, and replaces what a terminal or a browser would act on.
func Text(text string) string {
	text = Controls(text)
	if !mayHoldSecret(text) {
		return text
	}
	for _, pattern := range secrets() {
		text = pattern.ReplaceAllStringFunc(text, func(found string) string {
			groups := pattern.FindStringSubmatch(found)
			if groups == nil || isNoSecret(groups[1], found[len(groups[1]):]) {
				return found
			}
			return groups[1] + Mask + strings.Join(groups[2:], "")
		})
	}
	return text
}

// isNoSecret keeps values that Kafka has masked or left unset, and its own sentences about credentials.
func isNoSecret(key, value string) bool {
	value = strings.TrimSpace(value)
	return value == "null" || strings.HasPrefix(value, Mask) || strings.HasSuffix(key, "credentials: ")
}

// Controls turns tabs into spaces. Each run of control characters, direction overrides or
// invalid UTF-8 becomes one replacement character.
func Controls(text string) string {
	var out strings.Builder
	replaced := false
	for _, r := range text {
		bad := r != '\t' && (r == unicode.ReplacementChar || unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp))
		switch {
		case r == '\t':
			out.WriteByte(' ')
		case !bad:
			out.WriteRune(r)
		case !replaced:
			out.WriteRune(unicode.ReplacementChar)
		}
		replaced = bad
	}
	return out.String()
}

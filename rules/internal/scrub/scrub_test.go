package scrub

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"
)

// In each line, the secret stands between « and ».
var secretLines = map[string]string{
	"properties":             `ssl.key.password=«two words, and more»`,
	"config dump":            ` ssl.truststore.password = «tulip»`,
	"starts like null":       `ssl.key.password=«nullify»`,
	"YAML":                   `  password: «two words»`,
	"environment":            `export KAFKA_SSL_KEY_PASSWORD=«tulip»`,
	"AWS":                    `env AWS_SECRET_ACCESS_KEY=«ab/cd+ef» run`,
	"AWS key id":             `denied for «AKIA` + `EXAMPLEEXAMPLE00» today`,
	"JSON":                   `{"clientSecret": «"tu\"lip"», "port": 1}`,
	"JSON in JSON":           `{"msg":"{\"password\":«\"tulip\"»}"}`,
	"pod spec":               `{"name":"DB_PASSWORD","value":«"tulip"»}`,
	"Python":                 `{'sasl.password': «'tulip'», 'acks': 1}`,
	"XML":                    `<keyPassword>«tulip»</keyPassword>`,
	"Java map":               `configs {ssl.key.password=«tu,l;ip», acks=all}`,
	"Scala's last entry":     `failed with Config(password=«tulip»)`,
	"after an unset one":     `with a.password=null,b.password=«tulip»`,
	"after a sentence":       `invalid credentials: password=«tulip»`,
	"cut":                    `login with password=«"tul…»`,
	"query":                  `GET /t?access_token=«tulip»&x=1`,
	"system property":        `java -Djavax.net.ssl.keyStorePassword=«tulip» -Xmx1G`,
	"flag":                   `tool --password «tulip» --list`,
	"keytool":                `keytool -list -storepass «tulip» -keypass «'a b'»`,
	"curl":                   `curl -u ann:«tulip» https://example.com`,
	"SCRAM":                  `--add-config 'SCRAM-SHA-256=[password=«tulip»]'`,
	"JAAS":                   `sasl.jaas.config=«a.PlainLoginModule required username="ann" password="tulip";»`,
	"JAAS file":              `a.PlainLoginModule required «username="ann" password="tulip";»`,
	"JAAS, a later line":     `    password=«"tulip"» \`,
	"JAAS, users":            `    user_ann=«"tulip"» user_bob=«rose»;`,
	"JAAS error":             `java.lang.IllegalArgumentException: Value not specified for key '«tulip»' in JAAS config`,
	"ConfigException":        `ConfigException: Invalid value «tulip» for configuration ssl.key.password: bad`,
	"URL":                    `https://ann:«tu/l@ip»@registry.example.com/x`,
	"URL with no user":       `redis://:«tulip»@cache.example.com`,
	"schema registry":        `basic.auth.user.info=«ann:tulip»`,
	"header":                 `Authorization: Basic «YW5uOnR1bGlw»`,
	"bearer":                 `auth=Bearer «tulip12345»`,
	"web token":              `got «eyJhbGciOiJub25lIn0.eyJhIjoxfQ.c2ln» back`,
	"PEM on one line":        `read -----BEGIN PRIVATE KEY----- «dHVsaXA -----END PRIVATE KEY-----»`,
	"PEM, a line":            `  «` + strings.Repeat("dHVs4XAx", 8) + `» \`,
	"PEM, the last line":     `«dHVsaXAxdHVsaXAxdA==»`,
	"ZooKeeper's super user": `java -Dzookeeper.DigestAuthenticationProvider.superDigest=«super:dHVs» -cp x`,
}

func TestSecretsAreMasked(t *testing.T) {
	marked := lazily(`«[^»]*»`)()
	for name, line := range secretLines {
		want := marked.ReplaceAllLiteralString(line, Mask)
		if got := Text(strings.NewReplacer("«", "", "»", "").Replace(line)); got != want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
		if again := Text(want); again != want {
			t.Errorf("%s: a second pass gave %s", name, again)
		}
	}
}

func TestJAASOverSeveralLinesInOneText(t *testing.T) {
	got := Text("KafkaServer {\n a.PlainLoginModule required\n username=\"ann\"\n password=\"tulip\"\n user_bob=\"rose\";\n};")
	if strings.Contains(got, "tulip") || strings.Contains(got, "rose") {
		t.Error(got)
	}
}

func TestOrdinaryMessagesStayWhole(t *testing.T) {
	for _, line := range []string{
		"Authentication failed: Invalid username or password",
		"Invalid username or password: check the client",
		"Authentication failed during authentication due to invalid credentials with SASL mechanism SCRAM-SHA-512",
		"java.io.IOException: keystore password was incorrect",
		" ssl.keystore.location = /etc/kafka/broker.jks",
		" ssl.keystore.password = [hidden]",
		" ssl.key.password = null",
		"{sasl.jaas.config=null, acks=all}",
		" delegation.token.max.lifetime.ms = 604800000",
		" sasl.oauthbearer.token.endpoint.url = https://login.example.com:8443/a@b",
		" key.serializer = class org.apache.kafka.common.serialization.StringSerializer",
		"Invalid value -1 for configuration password.encoder.iterations: Value must be at least 1024",
		"Bearer authentication is not enabled",
		"Unexpected token: END_OBJECT",
		"cache bypass=true user_id=7",
		"org.apache.kafka.common.security.plain.PlainLoginModule required \\",
		"voters=CONTROLLER://a.example.com:9093,2@b.example.com:9093",
		"/var/lib/kafka/data/a/very/long/path/with/no/dot/in/it/at/all/and/then/more0",
	} {
		if got := Text(line); got != line {
			t.Errorf("\n got %s\nwant %s", got, line)
		}
	}
}

func TestAnyInputGivesPrintableText(t *testing.T) {
	piece := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"password", "=", ": ", `"`, `\`, "null", ",", " --token ", "://", "@", "\x1b[2J", "\xff", "user_a"}))
	rapid.Check(t, func(t *rapid.T) {
		got := Text(strings.Join(rapid.SliceOf(piece).Draw(t, "pieces"), ""))
		if !utf8.ValidString(got) || strings.ContainsFunc(got, unicode.IsControl) {
			t.Fatalf("got %q", got)
		}
	})
}

func TestAPlainLineCompilesNoPattern(t *testing.T) {
	const line = "[2026-01-31 10:08:30,035] error while appending records to orders-1 for user:ann (kafka.server.logdirfailurechannel)"
	for _, f := range forms {
		if f.mayMatch(line) {
			t.Errorf("%s is tried", f.pattern())
		}
	}
}

package scrub

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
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
	"JSON":                   `{"clientSecret": "«tu\"lip»", "port": 1}`,
	"JSON in JSON":           `{"msg":"{\"password\":\"«tulip»\"}"}`,
	"pod spec":               `{"name":"DB_PASSWORD","value":"«tulip»"}`,
	"Python":                 `{'sasl.password': '«tulip»', 'acks': 1}`,
	"XML":                    `<keyPassword>«tulip»</keyPassword>`,
	"Java map":               `configs {ssl.key.password=«tu,l;ip», acks=all}`,
	"Scala's last entry":     `failed with Config(password=«tulip»)`,
	"after an unset one":     `with a.password=null,b.password=«tulip»`,
	"after a sentence":       `invalid credentials: password=«tulip»`,
	"cut":                    `login with password="«tul…»`,
	"query":                  `GET /t?access_token=«tulip»&x=1`,
	"system property":        `java -Djavax.net.ssl.keyStorePassword=«tulip» -Xmx1G`,
	"flag":                   `tool --password «tulip» --list`,
	"keytool":                `keytool -list -storepass «tulip» -keypass '«a b»'`,
	"curl":                   `curl -u ann:«tulip» https://example.com`,
	"SCRAM":                  `--add-config 'SCRAM-SHA-256=[password=«tulip»]'`,
	"JAAS":                   `sasl.jaas.config=«a.PlainLoginModule required username="ann" password="tulip";»`,
	"JAAS file":              `a.PlainLoginModule required «username="ann" password="tulip";»`,
	"JAAS, a later line":     `    password="«tulip»" \`,
	"JAAS, users":            `    user_ann="«tulip»" user_bob=«rose»;`,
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
	"Oracle":                 `url jdbc:oracle:thin:ann/«tu@lip»@db.example.com:1521/x failed`,
	"Oracle, quoted":         `jdbc:oracle:thin:ann/«"tu lip"»@//db.example.com/x`,
	"header, ApiKey":         `sent Authorization: ApiKey «tulip»`,
	"header, any scheme":     `sent {Authorization=[«Splunk tulip»], Accept=[*/*]}`,
	"header, no scheme":      `{"Authorization":"«tulip»","a":1}`,
	"header, parameters":     `Proxy-Authorization: Digest «username="ann", response="tulip"» sent`,
	"starts with &":          `with password=«&tulip» set`,
	"starts with ;":          `with password=«;tulip», acks=1`,
	"starts with )":          `with Config(password=«)tulip»)`,
	"Scala map":              `Map(ssl.keystore.password -> «tulip», acks -> 1)`,
	"Scala pair":             `List((ssl.key.password,«tulip»))`,
	"AlterableConfig":        `AlterableConfig(name='x.password', configOperation=0, value='«tu lip»')`,
	"ConfigEntry":            `ConfigEntry(name=x.password, value=«tulip», source=UNKNOWN)`,
	"signed URL":             `GET https://example.com/b?sv=1&sig=«tu%2Blip»&se=2`,
	"signed URL, AWS":        `GET /b?X-Amz-Signature=«0a1b»`,
	"JSON escaped twice":     `{"log":"{\"msg\":\"{\\\"password\\\":\\\"«tu lip»\\\"}\"}","stream":"stdout"}`,
	"pod spec in JSON":       `{"a":"{\"name\":\"DB_PASSWORD\",\"value\":\"«tulip»\"}"}`,
	"escaped by Gson":        `{"msg":"with password\u003d\u0027«tu lip»\u0027"}`,
	"config dump in JSON":    `{"msg":"values:\n\tssl.key.password = «two words»\n\tacks = 1\n","level":"INFO"}`,
	"JAAS in JSON":           `{"msg":"sasl.jaas.config=«a.PlainLoginModule required password=\"tulip\";»","level":"INFO"}`,
	"last in a JSON string":  `{"msg":"with password=«tulip»","level":"INFO"}`,
	"JAAS in CSV":            `1,"a.PlainLoginModule required «password=""tulip"";»",INFO`,
	"quoted in CSV":          `1,"with password=""«tu lip»"" set",INFO`,
	"behind a wrapper":       `kafka-1  |   ssl.key.password = «two words»`,
	"PEM behind a wrapper":   `kafka-1  | «` + strings.Repeat("dHVs4XAx", 8) + `»`,
	"PEM in JSON":            `{"msg":"-----BEGIN PRIVATE KEY-----«\ndHVsaXA\n-----END PRIVATE KEY-----»","a":1}`,
	"ZooKeeper's super user": `java -Dzookeeper.DigestAuthenticationProvider.superDigest=«super:dHVs» -cp x`,
}

func unmark(text string) (plain, masked string) {
	return strings.NewReplacer("«", "", "»", "").Replace(text), lazily(`«[^»]*»`)().ReplaceAllLiteralString(text, Mask)
}

func TestSecretsAreMasked(t *testing.T) {
	for name, line := range secretLines {
		plain, want := unmark(line)
		if got := Text(plain); got != want {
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
		"kafka-topics.sh --bootstrap-server HOST:PORT --command-config client.properties --describe",
		"Check ssl.key.password: it must match the key's own password.",
		"Set ssl.key.password, ssl.keystore.password and `sasl.jaas.config`.",
		"keytool -list -keystore FILE -storepass PASSWORD",
		`Write password="..." in quotes.`,
		"ssl.key.password=${file:/etc/kafka/secrets.properties:key}",
		"with password=&user=ann, token=, and Config(secret=)",
		`{"msg":"enter the password:","password":"","credentials":{"type":"none"}}`,
		`{"authorization":{"type":"simple"}}`,
		"RequestHeader(apiKey=BROKER_HEARTBEAT, apiVersion=1) {api_key=18,api_version=3}",
		"Topic authorization failed for topics [orders]",
		strings.Repeat("0a1b2c3d", 8),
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

func TestSecretsOnLaterLines(t *testing.T) {
	const text = `env:
- name: DB_PASSWORD
  value: «two words»
- name: REGION
  value: north
- name: KAFKA_SASL_JAAS_CONFIG
  value: >-
    «tulip»
  other: kept
    "name": "API_TOKEN",
    "value": "«tulip»"
password: |
  «tulip»

  «rose»
ssl.key.password=«tu»\
  «lip»
	acks = all
`
	for _, ending := range []string{"\n", "\r\n"} {
		plain, want := unmark(strings.ReplaceAll(text, "\n", ending))
		if diff := cmp.Diff(want, Secrets(plain)); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}

func TestAnyInputGivesPrintableTextThatStaysAsItIs(t *testing.T) {
	piece := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{
		"password", "password=", "=", ": ", `"`, `"`, `\`, "'", " ", "null", ",", ")", " --token ", "://", "@", "\x1b[2J", "\xff",
		"user_a", "name=", " value=", "Authorization: ", "Basic ", "LoginModule required ", "jaas.config=", "<", ">", "</", `\n`, Mask,
	}))
	rapid.Check(t, func(t *rapid.T) {
		got := Text(strings.Join(rapid.SliceOf(piece).Draw(t, "pieces"), ""))
		if !utf8.ValidString(got) || strings.ContainsFunc(got, unicode.IsControl) {
			t.Fatalf("got %q", got)
		}
		if again := Text(got); again != got {
			t.Fatalf("got %q, and then %q", got, again)
		}
	})
}

// A log shipper puts a line into JSON, and another may do so again.
func TestSecretsInJSONAreMaskedAndTheJSONStaysValid(t *testing.T) {
	for name, line := range secretLines {
		if name == "PEM, the last line" {
			continue // In JSON it looks like any other encoded value.
		}
		plain, _ := unmark(line)
		for range 2 {
			wrapped, err := json.Marshal(map[string]string{"log": plain, "stream": "stdout"})
			if err != nil {
				t.Fatal(err)
			}
			plain = string(wrapped)
			got := Secrets(plain)
			isWhole := json.Valid([]byte(got)) && strings.HasSuffix(got, `"stream":"stdout"}`)
			if !isWhole || !strings.Contains(got, Mask) || strings.Contains(got, "lip") {
				t.Errorf("%s: got %s", name, got)
			}
		}
	}
}

func TestAPlainLineHasNoHint(t *testing.T) {
	if hasHint("[2026-01-31 10:08:30,035] ERROR Error while appending records to orders-1 for User:ann (kafka.server.LogDirFailureChannel)") {
		t.Error("it is looked at closely")
	}
}

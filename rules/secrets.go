package rules

import "kafka-rca/rules/internal/scrub"

// MaskSecrets replaces the passwords, keys and tokens in text with "[hidden]", as a Report does.
// The text may hold many lines. All other bytes stay, and a line of JSON or CSV can still be parsed.
func MaskSecrets(text string) string { return scrub.Secrets(text) }

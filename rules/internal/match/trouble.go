package match

import (
	"slices"
	"strings"
)

// troubleWords are how programs say that something did not work.
var troubleWords = []string{
	"fail", "error", "exception", "crash", "fatal", "cannot", "can't", "could not", "couldn't", "unable", "denied",
	"refused", "rejected", "timed out", "not available", "unavailable", "not found", "does not exist", "invalid",
	"not allowed", "not authorized", "exceeded", "corrupt", "segmentation fault", "panic",
}

// TellsOfTrouble reports whether a text says that something did not work. Its level may not.
func TellsOfTrouble(text string) bool {
	lower := strings.ToLower(text)
	return slices.ContainsFunc(troubleWords, func(word string) bool { return strings.Contains(lower, word) })
}

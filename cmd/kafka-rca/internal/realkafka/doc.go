// Package realkafka tries the catalogue's advice on real brokers. It has only tests, which need
// Linux, a JDK of 17 or later and Maven:
//
//	go test -tags realkafka -timeout 40m ./cmd/kafka-rca/internal/realkafka
//
// Each trial breaks a broker on loopback, runs kafka-rca, follows the report's steps, and reads
// back every acknowledged record. docs/trials.md lists them.
package realkafka

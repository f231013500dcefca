// Package parse turns saved Kafka logs and command output into typed records and tables.
// It knows formats, never causes.
//
// A [Chunker] cuts a stream at record boundaries, so that chunks can be parsed on any core.
// [Chunk.Parse] strips wrappers (Docker, CRI, journald, grep, JSON) and groups lines into
// a [Record] each, whatever the layout. A [DumpReader] takes the records in order and
// finds the command output among them: group tables, topic descriptions, df, configs, thread dumps.
// Each kind of output has a dump_NAME.go, and a line in the list in formats.go.
//
// Memory is bounded by the chunk size, the line limit and the table row limit.
package parse

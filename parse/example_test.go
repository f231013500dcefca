package parse_test

import (
	"errors"
	"fmt"
	"io"
	"log"
	"strings"

	"kafka-rca/parse"
)

func ExampleChunker() {
	const composeLog = `kafka-1  | [2026-01-31 10:08:30,035] ERROR [ReplicaManager broker=1] Append failed (kafka.server.ReplicaManager)
kafka-2  | [2026-01-31 10:08:30,036] INFO [BrokerServer id=2] Starting broker (kafka.server.BrokerServer)
kafka-1  | java.io.IOException: No space left on device
`
	chunker := parse.NewChunker(strings.NewReader(composeLog), parse.Options{})
	var chunk parse.Chunk
	for {
		if err := chunker.Next(&chunk); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			log.Fatal(err)
		}
		chunk.Parse()
		for _, record := range chunk.Records {
			_, node := record.Origin()
			fmt.Printf("%s is broker %d\n", record.Stream, node)
			for _, line := range record.Lines[1:] {
				fmt.Printf("  line %d: %s\n", line.Number, line.Text)
			}
		}
	}
	// Output:
	// kafka-1 is broker 1
	//   line 3: java.io.IOException: No space left on device
	// kafka-2 is broker 2
}

func ExampleDumpReader() {
	const paste = `GROUP    TOPIC   PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG  CONSUMER-ID  HOST  CLIENT-ID
billing  orders  0          5               9               4    -            -     -
billing  orders  1          -               7               -    -            -     -
`
	reader := parse.NewDumpReader(1000, func(dump parse.Dump) {
		if table, ok := dump.(*parse.GroupOffsets); ok {
			for _, row := range table.Rows {
				fmt.Printf("%s %s-%d: lag %+v\n", table.Group, row.Topic, row.Partition, row.Lag)
			}
		}
	})
	chunker := parse.NewChunker(strings.NewReader(paste), parse.Options{})
	var chunk parse.Chunk
	for chunker.Next(&chunk) == nil {
		chunk.Parse()
		for i := range chunk.Records {
			reader.Add(&chunk.Records[i])
		}
	}
	reader.Close()
	// Output:
	// billing orders-0: lag {Value:4 Known:true}
	// billing orders-1: lag {Value:0 Known:false}
}

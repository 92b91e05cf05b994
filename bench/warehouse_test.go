//go:build linux

package bench

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const tablesPerDatabase = 250

// columnForms are written as SHOW TABLE prints them, within what sqlglot reads too.
var columnForms = []string{
	"INTEGER", "INTEGER NOT NULL", "BIGINT", "SMALLINT COMPRESS (0 ,1 ,2 )", "DECIMAL(18,2)", "DECIMAL(9,4) DEFAULT 0",
	"DATE FORMAT 'YYYY-MM-DD'", "TIMESTAMP(6)", "FLOAT",
	"VARCHAR(100) CHARACTER SET LATIN NOT CASESPECIFIC", "VARCHAR(255) CHARACTER SET UNICODE NOT CASESPECIFIC TITLE 'Free text'",
	"CHAR(2) CHARACTER SET LATIN NOT CASESPECIFIC COMPRESS ('DE','FR','GB')",
}

// generate writes a file for each table, of 20 to 40 columns. Tables with the same PI form a family.
func generate(b *testing.B, tables, familySize int) string {
	b.Helper()
	folder, random := b.TempDir(), rand.New(rand.NewPCG(1, 2))
	for i := range tables {
		database := fmt.Sprintf("db%d", i/tablesPerDatabase)
		if err := os.MkdirAll(filepath.Join(folder, database), 0o755); err != nil {
			b.Fatal(err)
		}
		ddl := tableDDL(random, fmt.Sprintf("%s.table_%d", database, i), fmt.Sprintf("entity%d_id", i/familySize))
		if err := os.WriteFile(filepath.Join(folder, database, fmt.Sprintf("table_%d.sql", i)), []byte(ddl), 0o644); err != nil {
			b.Fatal(err)
		}
	}
	return folder
}

func tableDDL(random *rand.Rand, name, key string) string {
	pick := func(options ...string) string { return options[random.IntN(len(options))] }
	var ddl strings.Builder
	fmt.Fprintf(&ddl, "CREATE %s TABLE %s ,FALLBACK ,\n     NO BEFORE JOURNAL,\n     NO AFTER JOURNAL,\n     CHECKSUM = DEFAULT,\n"+
		"     DEFAULT MERGEBLOCKRATIO\n     (\n      %s %s NOT NULL,\n      load_date DATE FORMAT 'YYYY-MM-DD' NOT NULL",
		pick("SET", "MULTISET", "MULTISET"), name, key, pick("INTEGER", "BIGINT", "DECIMAL(18,0)"))
	for column := range 18 + random.IntN(21) {
		fmt.Fprintf(&ddl, ",\n      attribute_%d %s", column, pick(columnForms...))
	}
	fmt.Fprintf(&ddl, ")\nPRIMARY INDEX ( %s )", key)
	if random.IntN(3) == 0 {
		fmt.Fprintf(&ddl, "\nPARTITION BY RANGE_N(load_date BETWEEN DATE '2018-01-01' AND DATE '2027-12-31' EACH INTERVAL '1' %s )", pick("DAY", "MONTH"))
	}
	return ddl.String() + ";\n"
}

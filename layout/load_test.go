package layout

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/td2spark/td2spark/internal/relation"
)

func TestStagingFor(t *testing.T) {
	for template, want := range map[string]Staging{
		"{db}_staging.{table}":              {Table: []string{"shop_staging", "orders"}},
		"`my lake`.raw.{db}_{table}":        {Table: []string{"my lake", "raw", "shop_orders"}},
		"parquet.{table}":                   {Table: []string{"parquet", "orders"}},
		"CSV.s3a://bucket/{db}/{table}.csv": {Format: "csv", Path: "s3a://bucket/shop/orders.csv"},
		"orc.`/data/{table}`":               {Format: "orc", Path: "/data/orders"},
		"s3a://my.bucket/{table}":           {Format: "parquet", Path: "s3a://my.bucket/orders"},
	} {
		if diff := cmp.Diff(want, stagingFor(template, relation.Name{Database: "shop", Table: "orders"})); diff != "" {
			t.Errorf("%s (-want +got):\n%s", template, diff)
		}
	}
}

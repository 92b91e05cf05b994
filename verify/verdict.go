// Package verify judges joins between Spark tables, and proves its verdicts on Parquet files and on Spark itself.
// It never sees the planner's reasons, so it can disagree with the plan.
package verify

import "github.com/td2spark/td2spark/internal/spark"

// Outcome is how Spark runs a join.
type Outcome string

// Broadcast is given only where a side is known to be small.
const (
	Local     Outcome = "local"
	Broadcast Outcome = "broadcast"
	Shuffle   Outcome = "shuffle"
	Unknown   Outcome = "unknown"
)

// Verdict is the outcome of one join, for all values of its keys.
type Verdict struct {
	Outcome Outcome
	Reason  string
	// Cure is what would make a shuffling join local, where anything would.
	Cure  string
	Cause Cause
	// Needs are the settings that a Local outcome relies on, or that a join with MissingSetting lacks.
	Needs spark.Settings
}

// Cause is why a join is not local, so that the gate can point at the clause at fault.
type Cause string

// A Local verdict has no cause.
const (
	MissingTable   Cause = "missing-table" // or a missing key column
	NoBuckets      Cause = "no-buckets"    // also buckets that Spark ignores, such as Hive's
	OtherKey       Cause = "other-key"
	KeyOrder       Cause = "key-order"
	KeyType        Cause = "key-type"
	BucketCount    Cause = "bucket-count"
	MissingSetting Cause = "missing-setting"
	QueryForm      Cause = "query-form"
	// ExtraLevels is an Iceberg table that is also partitioned on a column that the join does not name.
	ExtraLevels Cause = "extra-levels"
	// TargetLimit is a format or Spark version that cannot keep the join local, whatever the layout.
	TargetLimit Cause = "target-limit"
)

// Side is one table of a join. Table is nil when the DDL lacks it.
type Side struct {
	Table *spark.Table
	// Small says that the table is known to be under the broadcast threshold.
	Small bool
}

// Cluster is the Spark that runs the joins.
type Cluster struct {
	Version spark.Version
	// Settings are those that differ from the version's defaults.
	Settings spark.Settings
}

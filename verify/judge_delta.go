package verify

// deltaPlanner has no local join: neither partitions nor liquid clustering tell Spark where a key's rows are.
var deltaPlanner = planner{
	judge: func(pair) Verdict {
		return shuffles(TargetLimit, "Delta tables have no buckets, and clustering does not spare a join its shuffle").
			curedBy("store both tables as Parquet, or both as Iceberg")
	},
}

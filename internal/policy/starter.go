package policy

import _ "embed"

// Starter is the policy that `td2spark init` writes.
//
//go:embed starter.yaml
var Starter []byte

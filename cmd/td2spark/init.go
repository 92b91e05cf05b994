package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/td2spark/td2spark/internal/policy"
)

func initCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "init [DIR]",
		Short:   "Write a starter policy",
		Long:    `Writes a commented td2spark.yaml into DIR, or the current folder. It never replaces one that is there.`,
		Example: "  td2spark init\n  td2spark init teradata/",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			path := filepath.Join(append(args, policy.FileName)...)
			file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
			if errors.Is(err, fs.ErrExist) {
				return fmt.Errorf("%s exists already, and is left as it is", path)
			} else if err != nil {
				return err
			}
			_, err = file.Write(policy.Starter)
			if err := errors.Join(err, file.Close()); err != nil {
				return err
			}
			_, err = fmt.Fprintln(command.OutOrStdout(), "Wrote", path)
			return err
		},
	}
}

func schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "schema",
		Short:   "Print the policy's JSON Schema, for editors",
		Example: "  td2spark schema > td2spark.schema.json",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			schema, err := policy.Schema()
			if err != nil {
				return err
			}
			_, err = command.OutOrStdout().Write(schema)
			return err
		},
	}
}

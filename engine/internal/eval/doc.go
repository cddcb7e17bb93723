// Package eval evaluates a compiled program bottom-up: semi-naive, indexed and on all cores.
//
//	evaluation.go  an evaluation, and its whole-program tables
//	passes.go      running the local rules a module at a time
//	retain.go      what a module keeps from one pass to the next
//	parallel.go    working on modules side by side
//	kept.go        whole tables that are kept from one process to the next
//	reuse.go       the results of a pass that are kept for each module
//	reads.go       what a module has read of whole tables
//	journal.go     writing down all whole tables of a run
//	update.go      bringing those up to date after an edit
//	compare.go     finding what the modules give differently
//	revision.go    a table as it was and as it is
//	revise.go      putting changed rows through a step's rules
//	withdraw.go    finding the rows that no longer hold
//	variants.go    rules that start from those rows
//	revise_rounds.go  doing so in each round of a staged recursion
//	hash.go        hashes of values that outlast an edit
//	rule.go        a rule with its constants resolved
//	order.go       choosing the order of a rule's premises
//	plan.go        turning an order into steps
//	frame.go       putting batches of bindings through the steps
//	join.go        steps that read tables
//	compute.go     steps that call functions, built-ins and on-demand predicates
//	scratch.go     the memory of batches
//	worker.go      running one rule
//	crew.go        sharing a large join among goroutines
//	team.go        deriving several whole tables at once
//	stratum.go     deriving a table, and first those that it reads
//	iterate.go     running rules to their fixed point
//	slices.go      running a recursion a few values of one column at a time
//	rounds.go      running a staged recursion, round by round
//	aggregate.go   groups and reducers
//	merge.go       predicates that keep one value for each key
//	ondemand.go    predicates that are evaluated for each call
//	solve.go       looking into finished tables, for proofs
//	focus.go       doing so in one module
//	sweep.go       freeing whole tables, or keeping them for later queries
//	evict.go       packing those that wait, and dropping their indexes
//	checks.go      Decl bounds and unique keys
//	limits.go      stopping on time, memory or Ctrl-C
//	profile.go     time, rows and plans
package eval

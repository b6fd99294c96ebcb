package consts

import (
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/attrwire/attrwire/cmd/pbdump/internal/input"
)

// inParallel calls work for 0 to n-1 on every core, and stops at an error.
func inParallel(n int, work func(i int) error) error {
	var next atomic.Int64
	var workers sync.WaitGroup
	errs := make([]error, min(n, runtime.GOMAXPROCS(0)))
	for w := range errs {
		workers.Go(func() {
			errs[w] = input.Guard(func() (err error) {
				defer next.Store(int64(n)) // whatever ends one worker leaves no work for the rest
				for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
					if err = work(i); err != nil {
						break
					}
				}
				return err
			})
		})
	}
	workers.Wait()
	return cmp.Or(errs...)
}

//go:build linux || darwin || freebsd

package store

import "golang.org/x/sys/unix"

func freeBytes(path string) (uint64, error) {
	var disk unix.Statfs_t
	err := unix.Statfs(path, &disk)
	return uint64(disk.Bavail) * uint64(disk.Bsize), err //nolint:unconvert // the types differ between systems
}

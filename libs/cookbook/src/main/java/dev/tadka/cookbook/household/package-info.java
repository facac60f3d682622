/** What the household changes in its cookbook, and how that lies over a corpus. */
package dev.tadka.cookbook.household;

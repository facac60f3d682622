/** How well generation keeps its teachers busy. */
package dev.tadka.bench.generate;

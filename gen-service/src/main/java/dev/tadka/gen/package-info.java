/** Has a teacher model write a checked, split dataset from a corpus. */
package dev.tadka.gen;

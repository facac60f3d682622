/** Brings rows written elsewhere through the same checks. */
package dev.tadka.gen.imports;

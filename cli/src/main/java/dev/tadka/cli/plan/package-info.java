/** {@code ./tadka plan}. */
package dev.tadka.cli.plan;

/** The rule checker as a route. */
package dev.tadka.eval.checks;

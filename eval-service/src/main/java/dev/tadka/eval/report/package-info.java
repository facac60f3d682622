/** Turns graded answers into rates with intervals, a gate, and a page. */
package dev.tadka.eval.report;

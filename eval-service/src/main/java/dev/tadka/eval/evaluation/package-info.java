/** Evaluations as jobs and routes: replay, grade, report, and grade again. */
package dev.tadka.eval.evaluation;

/** Whether a household can cook what the running install gives it. */
package dev.tadka.bench.cooking;

/** A pipeline run: a durable job that starts a job in each service in turn. */
package dev.tadka.console.run;

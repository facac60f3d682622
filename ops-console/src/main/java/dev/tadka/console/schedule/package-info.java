/** Pipelines that are run at set times. */
package dev.tadka.console.schedule;

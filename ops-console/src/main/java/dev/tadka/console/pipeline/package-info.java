/** What a pipeline file holds, and the check that it gets before any work starts. */
package dev.tadka.console.pipeline;

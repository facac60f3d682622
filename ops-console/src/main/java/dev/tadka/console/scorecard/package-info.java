/** What each stage of a run made, what it cost, and what limited it. */
package dev.tadka.console.scorecard;

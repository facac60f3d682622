/** Documents that stand alone, as one HTML file or as Markdown. */
package dev.tadka.cli.report;

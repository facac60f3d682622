/** The cook's own cookbook: browsing it, changing it, exporting it and shopping from it. */
package dev.tadka.gateway.cookbook;

/** The operator's token, and the rule that every route but the health probes needs it. */
package dev.tadka.platform.access;

/** The operator's token, and the rule that every route but the health probes needs it or a narrower key. */
package dev.tadka.platform.access;

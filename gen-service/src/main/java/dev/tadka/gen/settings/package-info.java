/** What an operator can set for a dataset, with the defaults and the limits. */
package dev.tadka.gen.settings;

/** The typed calls that every service answers. */
package dev.tadka.contract.common;

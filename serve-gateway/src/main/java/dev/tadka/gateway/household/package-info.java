/** The people of the household, their rules, and who is eating. */
package dev.tadka.gateway.household;

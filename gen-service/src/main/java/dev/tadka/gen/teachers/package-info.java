/** Spreads the planned rows over the teacher's endpoints, and works around those that fail. */
package dev.tadka.gen.teachers;

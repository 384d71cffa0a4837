// A fault, in English word for word as `umm run` reports it after the file's name.

import { words } from "./words.mjs";

/** @import {Machine} from "./machine.mjs" */

/** @param {Int32Array} variables */
function variablesText(variables) {
  const shown = [];
  for (let number = 1; number < variables.length; ++number) {
    if (variables[number] !== 0) shown.push(`v${number} = ${variables[number]}`);
  }
  if (shown.length === 0) return words.allZero;
  return shown.join(", ") + (shown.length < variables.length - 1 ? `, ${words.restZero}` : "");
}

/** @param {Machine} machine */
export function faultOf({ program, status, line, rejectedValue, variables }) {
  if (status !== "jumpOutOfProgram" && status !== "invalidCodePoint") return undefined;
  const { fileLine } = program.lines[line - 1];
  const place = `:${fileLine}: ${fileLine === line ? "" : `${words.programLine(line)}: `}`;
  const cause = words[status](rejectedValue, program.lines.length);
  return `${place}${cause}\n  ${words.variables}: ${variablesText(variables)}`;
}

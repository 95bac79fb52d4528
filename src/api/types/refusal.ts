import { refusal } from "../../kernel";
import { typeOf } from "../bridge";

export const RefusalType = typeOf(refusal, "output", "Refusal");

import { collectEvidence } from "./evidence";

collectEvidence();

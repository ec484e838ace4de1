-- | The values of @errno@ on Linux. A code that Linux lacks is -1, and equals nothing.
module Foreign.C.Error.Codes where

import GHC.Internal.CInt

newtype Errno = Errno CInt

instance Eq Errno where
  first@(Errno a) == Errno b = isValidErrno first && a == b

isValidErrno :: Errno -> Bool
isValidErrno (Errno code) = code /= -1

eOK, ePERM, eNOENT, eSRCH, eINTR, eIO, eNXIO, e2BIG, eNOEXEC, eBADF, eCHILD, eAGAIN, eWOULDBLOCK, eNOMEM
  , eACCES, eFAULT, eNOTBLK, eBUSY, eEXIST, eXDEV, eNODEV, eNOTDIR, eISDIR, eINVAL, eNFILE, eMFILE, eNOTTY
  , eTXTBSY, eFBIG, eNOSPC, eSPIPE, eROFS, eMLINK, ePIPE, eDOM, eRANGE, eDEADLK, eNAMETOOLONG, eNOLCK, eNOSYS
  , eNOTEMPTY, eLOOP, eNOMSG, eIDRM, eNOSTR, eNODATA, eTIME, eNOSR, eNONET, eREMOTE, eNOLINK, eADV, eSRMNT
  , eCOMM, ePROTO, eMULTIHOP, eBADMSG, eREMCHG, eILSEQ, eUSERS, eNOTSOCK, eDESTADDRREQ, eMSGSIZE, ePROTOTYPE
  , eNOPROTOOPT, ePROTONOSUPPORT, eSOCKTNOSUPPORT, eNOTSUP, eOPNOTSUPP, ePFNOSUPPORT, eAFNOSUPPORT, eADDRINUSE
  , eADDRNOTAVAIL, eNETDOWN, eNETUNREACH, eNETRESET, eCONNABORTED, eCONNRESET, eNOBUFS, eISCONN, eNOTCONN
  , eSHUTDOWN, eTOOMANYREFS, eTIMEDOUT, eCONNREFUSED, eHOSTDOWN, eHOSTUNREACH, eALREADY, eINPROGRESS, eSTALE
  , eDQUOT, eBADRPC, eDIRTY, eFTYPE, ePROCLIM, ePROCUNAVAIL, ePROGMISMATCH, ePROGUNAVAIL, eRPCMISMATCH
  , eRREMOTE :: Errno
eOK = Errno 0
ePERM = Errno 1
eNOENT = Errno 2
eSRCH = Errno 3
eINTR = Errno 4
eIO = Errno 5
eNXIO = Errno 6
e2BIG = Errno 7
eNOEXEC = Errno 8
eBADF = Errno 9
eCHILD = Errno 10
eAGAIN = Errno 11
eWOULDBLOCK = Errno 11
eNOMEM = Errno 12
eACCES = Errno 13
eFAULT = Errno 14
eNOTBLK = Errno 15
eBUSY = Errno 16
eEXIST = Errno 17
eXDEV = Errno 18
eNODEV = Errno 19
eNOTDIR = Errno 20
eISDIR = Errno 21
eINVAL = Errno 22
eNFILE = Errno 23
eMFILE = Errno 24
eNOTTY = Errno 25
eTXTBSY = Errno 26
eFBIG = Errno 27
eNOSPC = Errno 28
eSPIPE = Errno 29
eROFS = Errno 30
eMLINK = Errno 31
ePIPE = Errno 32
eDOM = Errno 33
eRANGE = Errno 34
eDEADLK = Errno 35
eNAMETOOLONG = Errno 36
eNOLCK = Errno 37
eNOSYS = Errno 38
eNOTEMPTY = Errno 39
eLOOP = Errno 40
eNOMSG = Errno 42
eIDRM = Errno 43
eNOSTR = Errno 60
eNODATA = Errno 61
eTIME = Errno 62
eNOSR = Errno 63
eNONET = Errno 64
eREMOTE = Errno 66
eNOLINK = Errno 67
eADV = Errno 68
eSRMNT = Errno 69
eCOMM = Errno 70
ePROTO = Errno 71
eMULTIHOP = Errno 72
eBADMSG = Errno 74
eREMCHG = Errno 78
eILSEQ = Errno 84
eUSERS = Errno 87
eNOTSOCK = Errno 88
eDESTADDRREQ = Errno 89
eMSGSIZE = Errno 90
ePROTOTYPE = Errno 91
eNOPROTOOPT = Errno 92
ePROTONOSUPPORT = Errno 93
eSOCKTNOSUPPORT = Errno 94
eNOTSUP = Errno 95
eOPNOTSUPP = Errno 95
ePFNOSUPPORT = Errno 96
eAFNOSUPPORT = Errno 97
eADDRINUSE = Errno 98
eADDRNOTAVAIL = Errno 99
eNETDOWN = Errno 100
eNETUNREACH = Errno 101
eNETRESET = Errno 102
eCONNABORTED = Errno 103
eCONNRESET = Errno 104
eNOBUFS = Errno 105
eISCONN = Errno 106
eNOTCONN = Errno 107
eSHUTDOWN = Errno 108
eTOOMANYREFS = Errno 109
eTIMEDOUT = Errno 110
eCONNREFUSED = Errno 111
eHOSTDOWN = Errno 112
eHOSTUNREACH = Errno 113
eALREADY = Errno 114
eINPROGRESS = Errno 115
eSTALE = Errno 116
eDQUOT = Errno 122
eBADRPC = Errno (-1)
eDIRTY = Errno (-1)
eFTYPE = Errno (-1)
ePROCLIM = Errno (-1)
ePROCUNAVAIL = Errno (-1)
ePROGMISMATCH = Errno (-1)
ePROGUNAVAIL = Errno (-1)
eRPCMISMATCH = Errno (-1)
eRREMOTE = Errno (-1)
